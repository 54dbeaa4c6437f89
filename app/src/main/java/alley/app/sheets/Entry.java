package alley.app.sheets;

import alley.bowling.Game;
import alley.bowling.Rules;
import org.jspecify.annotations.Nullable;

/** What one line of a user's file came to. */
public sealed interface Entry {
    long line();

    /**
     * A game that was read.
     *
     * @param name empty if the file gives none
     * @param game null if the file gives only the total
     */
    record Scored(
            long line, String name, Rules rules, @Nullable Game game, int total) implements Entry {
        public boolean isComplete() {
            return game == null || game.isComplete();
        }

        public int max() {
            return game == null ? total : game.max();
        }
    }

    /** A line that was refused. The cause is a {@link Problem} or a {@link Refusal}. */
    record Refused(long line, RuntimeException cause) implements Entry {}
}
