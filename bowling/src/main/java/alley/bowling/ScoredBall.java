package alley.bowling;

import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import org.jspecify.annotations.Nullable;

/**
 * A scored ball of a game, as a node of a linked list that leads back to the first ball. Games share earlier nodes.
 *
 * @param earned the game's score after this ball, which five-pin fouls can make negative
 */
record ScoredBall(
        @Nullable ScoredBall previous, int number, Ball ball, ScoringPosition from, ScoringStep step, int earned) {
    static ScoredBall after(@Nullable ScoredBall previous, Ball ball, ScoringPosition from, ScoringStep step) {
        int earned = step.earned() - penalty(ball, from);
        return previous == null
                ? new ScoredBall(null, 1, ball, from, step, earned)
                : new ScoredBall(previous, previous.number + 1, ball, from, step, previous.earned + earned);
    }
    /** Returns the game's balls up to and including this ball, in the order thrown. */
    ScoredBall[] all() {
        ScoredBall[] all = new ScoredBall[number];
        for (ScoredBall each = this; each != null; each = each.previous) {
            all[each.number - 1] = each;
        }
        return all;
    }

    boolean isStrike() {
        return step.kind() == ScoringStep.BallOutcome.STRIKE;
    }

    private static int penalty(Ball ball, ScoringPosition from) {
        return ball.isFoul() ? from.parameters().foulPenalty() : 0;
    }

    String mark() {
        if (!ball.isFoul()) {
            return step.mark();
        }
        return penalty(ball, from) == 0 ? "F" : step.mark() + "F";
    }
}
