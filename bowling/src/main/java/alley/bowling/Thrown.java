package alley.bowling;

import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import org.jspecify.annotations.Nullable;

/**
 * A scored ball of a game, as a node of a linked list that leads back to the first ball. Games share earlier nodes.
 *
 * @param earned the game's score after this ball, which five-pin fouls can make negative
 */
record Thrown(@Nullable Thrown previous, int number, Ball ball, Position from, Step step, int earned) {
    static Thrown after(@Nullable Thrown previous, Ball ball, Position from, Step step) {
        int earned = step.earned() - penalty(ball, from);
        return previous == null
                ? new Thrown(null, 1, ball, from, step, earned)
                : new Thrown(previous, previous.number + 1, ball, from, step, previous.earned + earned);
    }
    /** Returns the game's balls up to and including this ball, in the order thrown. */
    Thrown[] all() {
        Thrown[] all = new Thrown[number];
        for (Thrown each = this; each != null; each = each.previous) {
            all[each.number - 1] = each;
        }
        return all;
    }

    boolean isStrike() {
        return step.kind() == Step.Kind.STRIKE;
    }

    private static int penalty(Ball ball, Position from) {
        return ball.isFoul() ? from.variant().foulPenalty() : 0;
    }

    String mark() {
        if (!ball.isFoul()) {
            return step.mark();
        }
        return penalty(ball, from) == 0 ? "F" : step.mark() + "F";
    }
}
