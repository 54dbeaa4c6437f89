package alley.bowling.stats;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.machine.Rack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The balls thrown at one rack, starting at index {@code first} of the frame. A tenth frame can have three racks. */
record RackAttempt(Rules rules, Frame frame, List<Ball> ofFrame, int first, int balls, boolean isStrike) {
    /** Returns the attempt that begins at the given ball of a frame, or null if that ball was not thrown. */
    static @Nullable RackAttempt at(Frame frame, int first, Rules rules) {
        List<Integer> pins = frame.pins();
        int end = first;
        for (int down = 0; end < pins.size() && down < rules.rackValue(); end++) {
            down += pins.get(end);
        }
        return end == first
                ? null
                : new RackAttempt(
                        rules, frame, frame.balls(), first, end - first, pins.get(first) == rules.rackValue());
    }

    @Nullable
    RackAttempt next() {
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
            // Five-pin leaves are grouped by letter, whichever side they are on. Other five-pin leaves go by value.
            pins = Pins.of(Rack.FIVE.exampleLeftBy(ball.shot().get()));
        }
        return new Leave(
                pins,
                rules.rackValue() - ball.pins(),
                ball.isSplit(),
                ball.shot().orElse(""));
    }

    /** Returns the game as it would have stood just after converting this spare. */
    Game converted(Game game) {
        Game made = game.before(frame.number());
        for (int ball = 0; ball <= first; ball++) {
            made = made.roll(ofFrame.get(ball));
        }
        return made.roll(made.standing());
    }
}
