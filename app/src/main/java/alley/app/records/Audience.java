package alley.app.records;

/** Who is reading the records. Each audience has its own SQL view, so that no query has to filter private data. */
public enum Audience {
    HOST("counted_game"),
    /** Anyone on the network. The public sees no notes, and no typed scores of unpublished weeks. */
    PUBLIC("public_game");

    private final String view;

    Audience(String view) {
        this.view = view;
    }

    String view() {
        return view;
    }
}
