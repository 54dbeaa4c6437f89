package alley.wings;

/** How a game stands. */
public enum Outcome {
    PLAYING("playing"),
    WON("won"),
    LOST("lost");

    private final String id;

    Outcome(String id) {
        this.id = id;
    }

    /** The outcome as replays and JSON spell it. */
    public String id() {
        return id;
    }
}
