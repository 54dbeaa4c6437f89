package alley.bowling;

import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import org.jspecify.annotations.Nullable;

/** One ball in its place in a game. It leads back through all those before it, which later games share.
 *
 * @param earned by the game so far, which fouls can take below 0
 */
record Thrown(@Nullable Thrown previous, int number, Ball ball, Position from, Step step, int earned) {
    static Thrown after(@Nullable Thrown previous, Ball ball, Position from, Step step) {
        int earned = step.earned() - penalty(ball, from);
        return previous == null
                ? new Thrown(null, 1, ball, from, step, earned)
                : new Thrown(previous, previous.number + 1, ball, from, step, previous.earned + earned);
    }
    /** Every ball up to this one, the first first. */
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

    /** What it takes off the game. */
    int penalty() {
        return penalty(ball, from);
    }

    private static int penalty(Ball ball, Position from) {
        return ball.isFoul() ? from.variant().foulPenalty() : 0;
    }

    String mark() {
        if (!ball.isFoul()) {
            return step.mark();
        }
        return penalty() == 0 ? "F" : step.mark() + "F";
    }
}
