package alley.bowling.stats;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import java.util.ArrayList;
import java.util.List;

/** Ten pins, and the balls thrown at them. The tenth frame can have three racks. */
record Rack(Frame frame, int first, List<Ball> balls) {
    static List<Rack> of(Frame frame) {
        List<Rack> racks = new ArrayList<>();
        List<Ball> balls = frame.balls();
        List<Integer> pins = frame.pins();
        for (int start = 0, end = 1, down = 0; end <= balls.size(); end++) {
            down += pins.get(end - 1);
            if (down == Pins.ALL.count() || end == balls.size()) {
                racks.add(new Rack(frame, start, balls.subList(start, end)));
                start = end;
                down = 0;
            }
        }
        return racks;
    }

    boolean isStrike() {
        return frame.pins().get(first) == Pins.ALL.count();
    }

    boolean isSpare() {
        return balls.size() > 1 && balls.get(1).pins() == leave().standing();
    }

    Leave leave() {
        Ball ball = balls.get(0);
        return new Leave(
                ball.pins() == 0 ? Pins.ALL : ball.leave().orElse(null),
                Pins.ALL.count() - ball.pins(),
                ball.isSplit());
    }

    /** The game as it would have been with this spare made. In the tenth it may then lack a fill ball. */
    Game converted(Game game) {
        List<Ball> made = new ArrayList<>(frame.balls().subList(0, first + 1));
        made.add(Ball.of(leave().standing()));
        return game.correct(frame.number(), made);
    }
}
