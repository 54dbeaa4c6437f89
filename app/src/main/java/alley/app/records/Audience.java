package alley.app.records;

/** Who reads the record. Each has a view of the table of games, so that no query has to remember what is private. */
public enum Audience {
    HOST("counted_game"),
    /** Anyone on the network, who sees no notes, and no typed score of a week that is not published. */
    PUBLIC("public_game");

    private final String view;

    Audience(String view) {
        this.view = view;
    }

    String view() {
        return view;
    }
}
