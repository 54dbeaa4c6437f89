package alley.pocket.book;

import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.scoresheet.Translations;
import alley.scoresheet.codec.BallCodes;
import alley.scoresheet.details.GameDetails;
import org.jspecify.annotations.Nullable;

/**
 * One bowler's game, as the phone stores it.
 *
 * @param changed when the game last changed on this phone, or 0 if it is unchanged since it was imported
 * @param name the bowler's name, which is empty for the phone's owner until the owner gives a name
 * @param date the date, or empty if an imported file gave none
 */
public record ScorecardLine(
        String uid,
        int revision,
        double changed,
        boolean deleted,
        ScorecardPosition seat,
        String name,
        String date,
        GameDetails details,
        LineScore score) {
    /**
     * A line's position on a score sheet.
     *
     * @param sheet the id that all the lines of one score sheet share
     * @param begun when the game began, or 0 if it was imported
     * @param number the game's number within its night, or 0 if unknown
     * @param order the bowler's place in the bowling order
     */
    public record ScorecardPosition(String sheet, double begun, int number, int order) {}

    /** What was bowled. The balls are in {@link BallCodes} form, and are empty if only the total is known. */
    public record LineScore(Rules rules, String balls, int total, boolean complete) {
        public static LineScore of(Game game) {
            return new LineScore(game.rules(), BallCodes.write(game), game.total(), game.isComplete());
        }

        public static LineScore of(Rules rules, int total) {
            if (total > rules.perfectScore()) {
                throw Refusal.of(Refusal.Code.IMPOSSIBLE_TOTAL).with("stated", total);
            }
            return new LineScore(rules, "", total, true);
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
    static ScorecardLine blank(
            String uid, ScorecardPosition seat, String name, String date, GameDetails details, Rules rules) {
        return new ScorecardLine(uid, 0, 0, false, seat, name, date, details, LineScore.of(Game.start(rules)));
    }

    public ScorecardLine with(LineScore other) {
        return new ScorecardLine(uid, revision, changed, deleted, seat, name, date, details, other);
    }

    public ScorecardLine with(GameDetails other) {
        return new ScorecardLine(uid, revision, changed, deleted, seat, name, date, other, score);
    }

    public ScorecardLine named(String other) {
        return new ScorecardLine(uid, revision, changed, deleted, seat, other, date, details, score);
    }

    public ScorecardLine on(String day, ScorecardPosition other) {
        return new ScorecardLine(uid, revision, changed, deleted, other, name, day, details, score);
    }

    /** Marks the line as deleted. The line is kept, so that importing an old file cannot bring it back. */
    public ScorecardLine asDeleted() {
        return new ScorecardLine(uid, revision, changed, true, seat, name, date, details, score);
    }

    public ScorecardLine revised(int next, double at) {
        return new ScorecardLine(uid, next, at, deleted, seat, name, date, details, score);
    }

    /** Returns whether the line counts as a bowled game: it is begun and not deleted. */
    public boolean counts() {
        return !deleted && score.isBegun();
    }

    public static String shown(String name, Translations words) {
        return name.isEmpty() ? words.text("pocket.me") : name;
    }
}
