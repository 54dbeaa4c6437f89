package alley.bowling;

import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import java.util.Optional;

/** A ball in its place in a game: where it was thrown from, and what it did. */
record Delivery(Ball ball, Position from, Step step) {
    /**
     * Checks a ball against the rack that it is thrown at.
     *
     * @param rack which pins stand, if that is known
     */
    static Delivery of(Ball ball, Position from, Optional<Pins> rack) {
        if (from.isOver()) {
            throw Refusal.of(Refusal.Code.GAME_OVER).with("frame", Position.FRAMES);
        }
        Pins leave = ball.leave().orElse(null);
        int pins = leave == null ? ball.pins() : felled(leave, from, rack);
        if (!from.allows(pins)) {
            throw refusal(pins < 0 ? Refusal.Code.NEGATIVE_PINS : Refusal.Code.TOO_MANY_PINS, from)
                    .with("pins", pins)
                    .with("standing", from.standing());
        }
        // A split needs the head pin down and two pins up.
        if (leave == null && ball.isSplit() && !(from.isFreshRack() && pins >= 1 && pins <= Position.RACK - 2)) {
            throw refusal(Refusal.Code.NOT_A_SPLIT, from);
        }
        Step step = from.roll(pins);
        boolean split = (leave == null ? ball.isSplit() : leave.isSplit())
                && from.isFreshRack()
                && step.kind() != Step.Kind.STRIKE;
        return new Delivery(ball.counted(leave == null ? step.pins() : pins, split), from, step);
    }

    private static int felled(Pins leave, Position from, Optional<Pins> rack) {
        if (rack.isPresent() && !rack.get().containsAll(leave)) {
            throw refusal(Refusal.Code.PIN_ALREADY_DOWN, from)
                    .with("leave", leave)
                    .with("standing", rack.get());
        }
        if (leave.count() > from.standing()) {
            throw refusal(Refusal.Code.LEAVE_TOO_BIG, from).with("leave", leave).with("standing", from.standing());
        }
        return from.standing() - leave.count();
    }

    private static Refusal refusal(Refusal.Code code, Position from) {
        return Refusal.of(code).with("frame", from.frame());
    }

    boolean isStrike() {
        return step.kind() == Step.Kind.STRIKE;
    }

    String mark() {
        return switch (step.kind()) {
            case STRIKE -> "X";
            case SPARE -> "/";
            case COUNT -> ball.isFoul() ? "F" : ball.pins() == 0 ? "-" : String.valueOf(ball.pins());
        };
    }
}
