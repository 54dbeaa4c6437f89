package alley.pocket.book;

import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.scoresheet.Words;
import alley.scoresheet.codec.BallCodes;
import alley.scoresheet.details.Details;
import org.jspecify.annotations.Nullable;

/**
 * One bowler's game, as the phone stores it.
 *
 * @param changed when the game last changed on this phone, or 0 if it is unchanged since it was imported
 * @param name the bowler's name, which is empty for the phone's owner until the owner gives a name
 * @param date the date, or empty if an imported file gave none
 */
public record Line(
        String uid,
        int revision,
        double changed,
        boolean deleted,
        Seat seat,
        String name,
        String date,
        Details details,
        Score score) {
    /**
     * A line's position on a score sheet.
     *
     * @param sheet the id that all the lines of one score sheet share
     * @param begun when the game began, or 0 if it was imported
     * @param number the game's number within its night, or 0 if unknown
     * @param order the bowler's place in the bowling order
     */
    public record Seat(String sheet, double begun, int number, int order) {}

    /** What was bowled. The balls are in {@link BallCodes} form, and are empty if only the total is known. */
    public record Score(Rules rules, String balls, int total, boolean complete) {
        public static Score of(Game game) {
            return new Score(game.rules(), BallCodes.write(game), game.total(), game.isComplete());
        }

        public static Score of(Rules rules, int total) {
            if (total > rules.perfectScore()) {
                throw Refusal.of(Refusal.Code.IMPOSSIBLE_TOTAL).with("stated", total);
            }
            return new Score(rules, "", total, true);
        }

        public boolean isBegun() {
            return complete || !balls.isEmpty();
        }

        public boolean isTotalAlone() {
            return complete && balls.isEmpty();
        }

        /** Returns the game, or null if no ball is known. */
        public @Nullable Game game() {
            return balls.isEmpty() ? null : Game.start(rules).roll(BallCodes.readAll(balls));
        }
    }

    /** Returns an unstored line on which nothing has been bowled. */
    static Line blank(String uid, Seat seat, String name, String date, Details details, Rules rules) {
        return new Line(uid, 0, 0, false, seat, name, date, details, Score.of(Game.start(rules)));
    }

    public Line with(Score other) {
        return new Line(uid, revision, changed, deleted, seat, name, date, details, other);
    }

    public Line with(Details other) {
        return new Line(uid, revision, changed, deleted, seat, name, date, other, score);
    }

    public Line named(String other) {
        return new Line(uid, revision, changed, deleted, seat, other, date, details, score);
    }

    public Line on(String day, Seat other) {
        return new Line(uid, revision, changed, deleted, other, name, day, details, score);
    }

    /** Marks the line as deleted. The line is kept, so that importing an old file cannot bring it back. */
    public Line asDeleted() {
        return new Line(uid, revision, changed, true, seat, name, date, details, score);
    }

    public Line revised(int next, double at) {
        return new Line(uid, next, at, deleted, seat, name, date, details, score);
    }

    /** Returns whether the line counts as a bowled game: it is begun and not deleted. */
    public boolean counts() {
        return !deleted && score.isBegun();
    }

    public static String shown(String name, Words words) {
        return name.isEmpty() ? words.text("pocket.me") : name;
    }
}
