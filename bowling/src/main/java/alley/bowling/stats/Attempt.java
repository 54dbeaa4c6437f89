package alley.bowling.stats;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.machine.Rack;
import java.util.ArrayList;
import java.util.List;

/** One rack, and the balls thrown at it. The tenth frame can have three. */
record Attempt(Rules rules, Frame frame, int first, List<Ball> balls) {
    static List<Attempt> of(Frame frame, Rules rules) {
        List<Attempt> attempts = new ArrayList<>(1);
        List<Ball> balls = frame.balls();
        List<Integer> pins = frame.pins();
        for (int start = 0, end = 1, down = 0; end <= balls.size(); end++) {
            down += pins.get(end - 1);
            if (down == rules.rackValue() || end == balls.size()) {
                attempts.add(new Attempt(rules, frame, start, balls.subList(start, end)));
                start = end;
                down = 0;
            }
        }
        return attempts;
    }

    boolean isStrike() {
        return frame.pins().get(first) == rules.rackValue();
    }

    boolean isSpare() {
        return balls.size() > 1 && balls.get(0).pins() + balls.get(1).pins() == rules.rackValue();
    }

    Leave leave() {
        Ball ball = balls.get(0);
        Pins pins = null;
        if (ball.pins() == 0) {
            pins = rules.pins();
        } else if (rules.countsPins()) {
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

    /** The game as it would have been with this spare made. In the tenth it may then lack a fill ball. */
    Game converted(Game game) {
        List<Ball> made = new ArrayList<>(frame.balls().subList(0, first + 1));
        made.add(Ball.of(rules.rackValue() - balls.get(0).pins()));
        return game.correct(frame.number(), made);
    }
}
