package alley.app.games;

import alley.bowling.Ball;
import alley.bowling.Pins;
import java.util.Arrays;

/** The stored form of a ball, which must be readable in every later release. */
final class BallCodes {
    private BallCodes() {}

    static String write(Ball ball) {
        return ball.leave()
                .map(leave -> "L" + leave)
                .orElse(ball.isFoul() ? "F" : (ball.isSplit() ? "S" : "") + ball.pins());
    }

    static Ball read(String code) {
        return switch (code.charAt(0)) {
            case 'F' -> Ball.foul();
            case 'S' -> Ball.split(Integer.parseInt(code.substring(1)));
            case 'L' ->
                Ball.leaving(Pins.of(Arrays.stream(code.substring(1).split("-", -1))
                        .filter(pin -> !pin.isEmpty())
                        .mapToInt(Integer::parseInt)
                        .toArray()));
            default -> Ball.of(Integer.parseInt(code));
        };
    }
}
