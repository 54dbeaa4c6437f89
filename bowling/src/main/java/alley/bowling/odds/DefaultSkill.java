package alley.bowling.odds;

import alley.bowling.Rules;
import java.util.Arrays;

/** The default probabilities that {@link BowlerSkill} starts from. They are chosen by hand, and allow every legal count. */
final class DefaultSkill {
    // The probability of each count on a rack's first ball. Small-ball games are duckpin and candlepin.
    private static final double[] FIRST = {.005, .003, .004, .008, .015, .035, .07, .13, .19, .24, .30};
    private static final double[] SMALL_BALL_FIRST = {.02, .02, .04, .07, .10, .14, .17, .18, .14, .08, .04};

    // The probability that a later ball clears the rack, by the number of pins standing.
    private static final double[] CLEARS = {1, .75, .55, .48, .35, .30, .25, .25, .25, .25, .25};
    private static final double[] SMALL_BALL_CLEARS = {1, .50, .28, .18, .12, .08, .06, .05, .04, .04, .04};

    // The probability that each pin falls when a later ball does not clear the rack.
    private static final double EACH_PIN = .65;
    private static final double SMALL_BALL_EACH_PIN = .45;

    // Five-pin: the probability of each value on a first ball, and of a later ball clearing or missing the rack.
    private static final double[] FIVE_PIN_FIRST = {
        .02, 0, .04, .04, .002, .23, .002, .01, .07, .002, .21, .03, .014, .13, 0, .20
    };
    private static final double FIVE_PIN_CLEARS = .35;
    private static final double FIVE_PIN_MISSES = .35;

    private DefaultSkill() {}

    private static double[] ofFivePin(int rackBall, int standing) {
        if (rackBall == 0) {
            return FIVE_PIN_FIRST.clone();
        }
        double[] chances = new double[standing + 1];
        Arrays.fill(chances, (1 - FIVE_PIN_CLEARS - FIVE_PIN_MISSES) / Math.max(1, standing - 1));
        chances[0] = FIVE_PIN_MISSES;
        chances[standing] = FIVE_PIN_CLEARS;
        return chances;
    }

    /** Returns the probability of each count, indexed from 0. */
    static double[] chances(Rules rules, int rackBall, int standing) {
        if (rules.hasPinValues()) {
            return ofFivePin(rackBall, standing);
        }
        boolean smallBall = rules.ballsPerFrame() == 3;
        if (rackBall == 0) {
            return (smallBall ? SMALL_BALL_FIRST : FIRST).clone();
        }
        double clears = (smallBall ? SMALL_BALL_CLEARS : CLEARS)[standing];
        double each = smallBall ? SMALL_BALL_EACH_PIN : EACH_PIN;
        double[] chances = new double[standing + 1];
        double binomial = Math.pow(1 - each, standing);
        for (int pins = 0; pins < standing; pins++) {
            chances[pins] = (1 - clears) * binomial / (1 - Math.pow(each, standing));
            binomial *= each / (1 - each) * (standing - pins) / (pins + 1);
        }
        chances[standing] = clears;
        return chances;
    }
}
