package alley.app.sheets;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.scoresheet.details.Details;
import org.jspecify.annotations.Nullable;

/** What one line of a user's file came to. */
public sealed interface Entry {
    Place place();

    default long line() {
        return place().line();
    }

    /**
     * What else a table says of a game. What it doesn't say is empty, or 0.
     *
     * @param date as it was written, because only the whole file can settle the order of day and month
     * @param member a member's number, which tells two people with one name apart
     */
    record Facts(String date, Details details, int number, String member, String uid, int revision) {
        public static final Facts NONE = dated("");

        public static Facts dated(String date) {
            return of(date, Details.NONE, 0);
        }

        public static Facts of(String date, Details details, int number) {
            return new Facts(date, details, number, "", "", 1);
        }
    }

    /**
     * A game that was read. Where several people threw it, each ball says who.
     *
     * @param name empty if the file gives none
     * @param game null if the file gives only the total
     */
    record Scored(
            Place place, String name, Rules rules, @Nullable Game game, int total, Facts facts) implements Entry {
        public Scored(long line, String name, Rules rules, @Nullable Game game, int total) {
            this(Place.of(line), name, rules, game, total, Facts.NONE);
        }

        public boolean isComplete() {
            return game == null || game.isComplete();
        }

        public int max() {
            return game == null ? total : game.max();
        }
    }

    /** A line that was refused. The cause is a {@link Problem} or a {@link Refusal}. */
    record Refused(Place place, RuntimeException cause) implements Entry {
        public Refused(long line, RuntimeException cause) {
            this(Place.of(line), cause);
        }
    }

    /** A row or a sheet that holds no game, which the user should know was passed over. */
    record Passed(Place place, Message why) implements Entry {
        public Passed(Place place) {
            this(place, Message.of("sheets.passed"));
        }
    }
}
