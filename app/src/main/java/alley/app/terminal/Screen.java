package alley.app.terminal;

import alley.bowling.series.Series;
import org.jspecify.annotations.Nullable;

/** Where a match is shown and its entries are typed. */
public interface Screen extends AutoCloseable {
    /** Shows the board, with a notice under it. */
    void show(Series series, Notice notice);

    /** Shows a notice while the board stays as it is. */
    void tell(Notice notice);

    /** The next entry, or null when there will be no more. */
    @Nullable
    String ask(String prompt);

    @Override
    void close();

    /** A message for the scorer, which may be empty. */
    record Notice(Tone tone, String text) {
        static final Notice NONE = new Notice(Tone.PLAIN, "");
    }

    enum Tone {
        PLAIN,
        CHEER,
        FAULT
    }
}
