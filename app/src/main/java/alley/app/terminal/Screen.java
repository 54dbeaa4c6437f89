package alley.app.terminal;

import alley.bowling.series.Series;
import org.jspecify.annotations.Nullable;

/** The input and output of {@link ScoringPrompt}: shows a match and reads the scorer's entries. */
public interface Screen extends AutoCloseable {
    /** Shows the scoreboard with a notice below. */
    void show(Series series, Notice notice);

    /** Shows a notice and leaves the scoreboard unchanged. */
    void tell(Notice notice);

    /** Reads the next entry, or returns null when the input has ended. */
    @Nullable
    String ask(String prompt);

    @Override
    void close();

    /** A message for the scorer, whose text may be empty. */
    record Notice(Tone tone, String text) {
        static final Notice NONE = new Notice(Tone.PLAIN, "");
    }

    enum Tone {
        PLAIN,
        CHEER,
        FAULT
    }
}
