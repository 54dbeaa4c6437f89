package alley.pocket.book;

import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.scoresheet.Words;
import alley.scoresheet.codec.BallCodes;
import alley.scoresheet.details.Details;
import org.jspecify.annotations.Nullable;

/**
 * One bowler's game, as the phone keeps it.
 *
 * @param changed when it last changed on this phone, or 0 if it is as a file had it
 * @param name empty for the phone's owner, until they give one
 * @param date empty if a file gave none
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
     * Its place on a score sheet.
     *
     * @param sheet the id that the lines of one game share
     * @param begun when that game began, or 0 if it came from a file
     * @param number which game of its night that is, or 0
     */
    public record Seat(String sheet, double begun, int number, int order) {}

    /** What was bowled. The balls are in their stored form, and a total alone has none. */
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

        /** The game, if any ball of it is known. */
        public @Nullable Game game() {
            return balls.isEmpty() ? null : Game.start(rules).roll(BallCodes.readAll(balls));
        }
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

    /** A deleted line is kept, so that an old file can't bring it back. */
    public Line asDeleted() {
        return new Line(uid, revision, changed, true, seat, name, date, details, score);
    }

    public Line revised(int next, double at) {
        return new Line(uid, next, at, deleted, seat, name, date, details, score);
    }

    /** Whether it is part of the record. */
    public boolean counts() {
        return !deleted && score.isBegun();
    }

    public static String shown(String name, Words words) {
        return name.isEmpty() ? words.text("pocket.me") : name;
    }
}
