package alley.pocket.book;

/** What the pocket needs of the device that it runs on. Times are milliseconds since 1970, which a double holds exactly. */
public interface Phone {
    double now();

    /** The day of a moment where the phone is, such as 2026-03-07. */
    String dateAt(double time);

    default String today() {
        return dateAt(now());
    }

    /** A day as people write it in the reader's language. */
    String day(String date);

    /** One that nothing else has, on any device. */
    String newId();

    /** Text in its usual spelling: composed, with single spaces, and nothing that can't be seen. */
    String tidy(String typed);

    /** When the games were last sent or downloaded, or 0. */
    double copiedAt();
}
