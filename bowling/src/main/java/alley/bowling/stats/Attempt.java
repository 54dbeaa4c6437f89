package alley.bowling.stats;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.machine.Rack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One rack, and how many balls were thrown at it, from this one of its frame on. The tenth frame can have three racks. */
record Attempt(Rules rules, Frame frame, List<Ball> ofFrame, int first, int balls, boolean isStrike) {
    /** The attempt that begins with this ball of a frame, if that was thrown. */
    static @Nullable Attempt at(Frame frame, int first, Rules rules) {
        List<Integer> pins = frame.pins();
        int end = first;
        for (int down = 0; end < pins.size() && down < rules.rackValue(); end++) {
            down += pins.get(end);
        }
        return end == first
                ? null
                : new Attempt(rules, frame, frame.balls(), first, end - first, pins.get(first) == rules.rackValue());
    }

    @Nullable
    Attempt next() {
        return frame.number() < Game.FRAMES ? null : at(frame, first + balls, rules);
    }

    Ball ball(int index) {
        return ofFrame.get(first + index);
    }

    boolean isSpare() {
        return balls > 1 && ball(0).pins() + ball(1).pins() == rules.rackValue();
    }

    Leave leave() {
        Ball ball = ball(0);
        Pins pins = null;
        if (ball.pins() == 0) {
            pins = rules.pins();
        } else if (!rules.hasLetterMarks()) {
            pins = ball.leave().orElse(null);
        } else if (ball.shot().isPresent()) {
            // Five-pin's leaves go by their letter, whichever side they are on, and without one by their worth.
            pins = Pins.of(Rack.FIVE.exampleLeftBy(ball.shot().get()));
        }
        return new Leave(
                pins,
                rules.rackValue() - ball.pins(),
                ball.isSplit(),
                ball.shot().orElse(""));
    }

    /** The game as it would have stood with this spare just made. */
    Game converted(Game game) {
        Game made = game.before(frame.number());
        for (int ball = 0; ball <= first; ball++) {
            made = made.roll(ofFrame.get(ball));
        }
        return made.roll(made.standing());
    }
}
