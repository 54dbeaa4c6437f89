package alley.bowling.odds;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** How likely a bowler is to fell each count, by which ball of the rack it is and how many pins stand. */
public final class Skill {
    // How many balls of a record weigh as much as the default.
    private static final int FIRST_BALL_WEIGHT = 40;
    private static final int LATER_BALL_WEIGHT = 10;

    private final double[][][] chances;
    private final int balls;

    private Skill(double[][][] chances, int balls) {
        this.chances = chances;
        this.balls = balls;
    }

    /** A bowler of whom nothing is known. */
    public static Skill usual(Rules rules) {
        return of(rules, List.of(), ball -> true);
    }

    /**
     * A bowler's record, drawn toward the default.
     *
     * @param theirs which balls the bowler threw, as a game may be shared
     */
    public static Skill of(Rules rules, List<Game> games, Predicate<Ball> theirs) {
        double[][][] seen = new double[rules.ballsPerFrame()][rules.rackValue() + 1][rules.rackValue() + 1];
        int balls = 0;
        for (Game game : games) {
            if (game.rules() != rules) {
                continue;
            }
            Position position = Positions.start(rules);
            for (Ball ball : game.balls()) {
                Step step = position.roll(ball.pins());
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
                        UsualBowler.chances(rules, rackBall, standing),
                        rackBall == 0 ? FIRST_BALL_WEIGHT : LATER_BALL_WEIGHT);
            }
        }
        return new Skill(seen, balls);
    }

    private static double[] blend(double[] seen, double[] usual, int weight) {
        double all = Arrays.stream(seen).sum() + weight;
        double[] chances = new double[usual.length];
        Arrays.setAll(chances, pins -> (seen[pins] + weight * usual[pins]) / all);
        return chances;
    }

    /** How many of the bowler's own balls this rests on. */
    public int balls() {
        return balls;
    }

    double chance(Position position, int pins) {
        double[] byCount = chances[position.rackBall()][position.standing()];
        if (position.masks() == 0) {
            return byCount[pins];
        }
        // Not every value can be made from the pins that stand.
        double legal = 0;
        for (int value : position.legal()) {
            legal += byCount[value];
        }
        return byCount[pins] / legal;
    }
}
