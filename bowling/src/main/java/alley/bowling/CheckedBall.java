package alley.bowling;

import alley.bowling.machine.Rack;
import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import org.jspecify.annotations.Nullable;

/** A ball that has been checked against the pins standing, together with the {@link ScoringStep} that scores it. */
record CheckedBall(Ball ball, ScoringStep step) {
    static CheckedBall of(Ball thrown, ScoringPosition from, Game game) {
        if (from.isOver()) {
            throw Refusal.of(Refusal.Code.GAME_OVER).with("frame", ScoringPosition.FRAMES);
        }
        Ball ball = thrown.isFoul() && from.parameters().foulPenalty() == 0 ? thrown.scoringNothing() : thrown;
        Pins leave = ball.leaveOrNull();
        int pins = ball.pins();
        if (leave != null) {
            Pins standing = from.isFreshRack() ? null : game.rack().orElse(null);
            pins = felled(leave, from, standing);
        }
        return from.parameters().rack().hasPinValues() ? byValue(ball, pins, from) : byCount(ball, pins, from);
    }

    private static CheckedBall byCount(Ball ball, int pins, ScoringPosition from) {
        if (ball.shot().isPresent()) {
            throw refusal(Refusal.Code.UNKNOWN_MARK, from)
                    .with("mark", ball.shot().get());
        }
        if (!from.allows(pins)) {
            throw refusal(pins < 0 ? Refusal.Code.NEGATIVE_PINS : Refusal.Code.TOO_MANY_PINS, from)
                    .with("pins", pins)
                    .with("standing", from.standing());
        }
        Pins leave = ball.leaveOrNull();
        // A split needs the head pin down and at least two pins standing.
        if (leave == null && ball.isSplit() && !(from.isFreshRack() && pins >= 1 && pins <= from.standing() - 2)) {
            throw refusal(Refusal.Code.NOT_A_SPLIT, from);
        }
        ScoringStep step = from.roll(pins);
        boolean split = (leave == null ? ball.isSplit() : leave.isSplit())
                && from.isFreshRack()
                && step.kind() != ScoringStep.BallOutcome.STRIKE;
        return new CheckedBall(ball.counted(leave == null ? step.pins() : pins, split, ""), step);
    }

    private static CheckedBall byValue(Ball ball, int value, ScoringPosition from) {
        if (ball.isSplit()) {
            throw refusal(Refusal.Code.NOT_A_SPLIT, from);
        }
        if (ball.shot().isPresent() && !from.isFreshRack()) {
            throw refusal(Refusal.Code.FIRST_BALL_ONLY, from)
                    .with("mark", ball.shot().get());
        }
        int left = from.allows(value) ? from.leavesAfter(value, ball.leave().map(Pins::numbers), ball.shot()) : 0;
        if (left == 0) {
            throw refusal(Refusal.Code.NO_SUCH_VALUE, from).with("pins", value);
        }
        ScoringStep step = left == from.leavesAfter(value) ? from.roll(value) : from.step(value, left);
        return new CheckedBall(ball.counted(value, false, step.shot()), step);
    }

    private static int felled(Pins leave, ScoringPosition from, @Nullable Pins standing) {
        Rack rack = from.parameters().rack();
        if ((leave.mask() & ~rack.all()) != 0) {
            throw refusal(Refusal.Code.NO_SUCH_PIN, from)
                    .with("pin", leave.numbers().get(leave.count() - 1));
        }
        if (standing != null && !standing.containsAll(leave)) {
            throw refusal(Refusal.Code.PIN_ALREADY_DOWN, from)
                    .with("leave", leave)
                    .with("standing", standing);
        }
        if (rack.worthOf(leave.mask()) > from.standing()) {
            throw refusal(Refusal.Code.LEAVE_TOO_BIG, from).with("leave", leave).with("standing", from.standing());
        }
        return from.standing() - rack.worthOf(leave.mask());
    }

    private static Refusal refusal(Refusal.Code code, ScoringPosition from) {
        Refusal refusal = Refusal.of(code).with("frame", from.frame());
        return from.parameters().rack().hasPinValues()
                ? refusal.with("rules", from.parameters().name())
                : refusal;
    }
}
