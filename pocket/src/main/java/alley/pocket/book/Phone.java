package alley.pocket.book;

/** What the pocket needs from its device. Times are milliseconds since 1970, which a double holds exactly. */
public interface Phone {
    double now();

    /** Returns the date of a moment in the phone's time zone, such as 2026-03-07. */
    String dateAt(double time);

    default String today() {
        return dateAt(now());
    }

    /** Formats a date in the reader's language. */
    String day(String date);

    /** Returns a random id that is unique across devices. */
    String newId();

    /** Normalizes typed text: composed Unicode, single spaces, and no invisible characters. */
    String tidy(String typed);

    /** Returns when the games were last exported, or 0 if never. */
    double copiedAt();
}
