package alley.app.sheets;

import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.scoresheet.details.Details;
import org.jspecify.annotations.Nullable;

/** The result of reading part of a user's file: a game, a refused line, or a skipped line. */
public sealed interface Entry {
    Place place();

    default long line() {
        return place().line();
    }

    /**
     * What a file says about a game apart from its bowler and score. A missing value is empty or 0.
     *
     * @param date the date as written, because only the whole file can decide the order of day and month
     * @param member the bowler's membership number, which tells apart two people with the same name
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
     * A game that was read successfully. If several bowlers shared the game, each ball names its bowler.
     *
     * @param name the bowler's name, or empty if the file gives no name
     * @param game the balls, or null if the file gives only the total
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

    /** A row or worksheet that was skipped because it holds no game, with the reason to show to the user. */
    record Passed(Place place, Message why) implements Entry {
        public Passed(Place place) {
            this(place, Message.of("sheets.passed"));
        }
    }
}
