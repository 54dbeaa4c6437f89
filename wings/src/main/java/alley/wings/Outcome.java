package alley.wings;

/** Whether a game is won, lost or still being played. */
public enum Outcome {
    PLAYING("playing"),
    WON("won"),
    LOST("lost");

    private final String id;

    Outcome(String id) {
        this.id = id;
    }

    /** Returns the outcome's name in replays and JSON. */
    public String id() {
        return id;
    }
}
