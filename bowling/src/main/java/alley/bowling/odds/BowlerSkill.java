package alley.bowling.odds;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** How likely a bowler is to knock down each count, given which ball of the rack it is and how many pins stand. */
public final class BowlerSkill {
    // The default bowler counts as this many balls: 30 strikes in 60 give (30 + 40 * 0.3) / (60 + 40) = 42%.
    private static final int FIRST_BALL_WEIGHT = 40;
    private static final int LATER_BALL_WEIGHT = 10;

    private final double[][][] chances;
    private final int balls;

    private BowlerSkill(double[][][] chances, int balls) {
        this.chances = chances;
        this.balls = balls;
    }

    /** Returns the default skill, for a bowler with no recorded games. */
    public static BowlerSkill usual(Rules rules) {
        return of(rules, List.of(), ball -> true);
    }

    /**
     * Estimates skill from a bowler's games, blended with {@link DefaultSkill} so that a few balls do not mislead.
     *
     * @param theirs selects the balls that the bowler threw, because several bowlers may share a game
     */
    public static BowlerSkill of(Rules rules, List<Game> games, Predicate<Ball> theirs) {
        double[][][] seen = new double[rules.ballsPerFrame()][rules.rackValue() + 1][rules.rackValue() + 1];
        int balls = 0;
        for (Game game : games) {
            if (game.rules() != rules) {
                continue;
            }
            ScoringPosition position = ScoringPositions.start(rules);
            for (Ball ball : game.balls()) {
                ScoringStep step = position.roll(ball.pins());
                if (theirs.test(ball)) {
                    seen[position.rackBall()][position.standing()][step.pins()]++;
                    balls++;
                }
                position = step.next();
            }
        }
        for (int rackBall = 0; rackBall < seen.length; rackBall++) {
            for (int standing = 1; standing <= rules.rackValue(); standing++) {
                seen[rackBall][standing] = blend(
                        seen[rackBall][standing],
                        DefaultSkill.chances(rules, rackBall, standing),
                        rackBall == 0 ? FIRST_BALL_WEIGHT : LATER_BALL_WEIGHT);
            }
        }
        return new BowlerSkill(seen, balls);
    }

    private static double[] blend(double[] seen, double[] usual, int weight) {
        double all = Arrays.stream(seen).sum() + weight;
        double[] chances = new double[usual.length];
        Arrays.setAll(chances, pins -> (seen[pins] + weight * usual[pins]) / all);
        return chances;
    }

    /** Returns how many of the bowler's own balls this estimate is based on. */
    public int balls() {
        return balls;
    }

    double chance(ScoringPosition position, int pins) {
        double[] byCount = chances[position.rackBall()][position.standing()];
        if (position.leaveSet() == 0) {
            return byCount[pins];
        }
        // In five-pin the standing pins cannot make every value, so the possible values are rescaled to sum to 1.
        double legal = 0;
        for (int value : position.legalCounts()) {
            legal += byCount[value];
        }
        return byCount[pins] / legal;
    }
}
