package alley.scoresheet.codec;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The stored form of balls, which must be readable in every later release. */
public final class BallCodes {
    private static final int MOST_PINS = 10;
    // The ball for each leave that has been read, by its pins as bits. Two threads may make one at once, and either's
    // will do.
    private static final @Nullable Ball[] LEAVING = new Ball[1 << MOST_PINS];

    private BallCodes() {}

    /** A count, or after L the pins left, after S a split's count, and after N five-pin's letter. An F before it is a foul. */
    public static String write(Ball ball) {
        return write(ball, new StringBuilder()).toString();
    }

    /** A game's balls, with spaces between. */
    public static String write(Game game) {
        StringBuilder codes = new StringBuilder(64);
        for (Ball ball : game.balls()) {
            write(ball, codes.length() == 0 ? codes : codes.append(' '));
        }
        return codes.toString();
    }

    private static StringBuilder write(Ball ball, StringBuilder code) {
        code.append(ball.isFoul() ? "F" : "");
        if (ball.leave().isPresent()) {
            return code.append('L').append(ball.leave().get());
        }
        if (ball.shot().isPresent()) {
            return code.append('N').append(ball.shot().get());
        }
        return ball.isFoul() && ball.pins() == 0
                ? code
                : code.append(ball.isSplit() ? "S" : "").append(ball.pins());
    }

    public static Ball read(String code) {
        return read(code, 0, code.length());
    }

    /** Balls with spaces between. */
    public static List<Ball> readAll(String codes) {
        List<Ball> balls = new ArrayList<>(codes.length() / 2 + 1);
        for (int start = 0, end = 0; start < codes.length(); start = end + 1) {
            end = end(codes, ' ', start, codes.length());
            balls.add(read(codes, start, end));
        }
        return balls;
    }

    private static Ball read(String codes, int start, int end) {
        return switch (codes.charAt(start)) {
            case 'F' ->
                end == start + 1 ? Ball.foul() : read(codes, start + 1, end).fouled();
            case 'S' -> Ball.split(number(codes, start + 1, end));
            case 'N' -> Ball.shot(codes.substring(start + 1, end));
            case 'L' -> leaving(codes, start + 1, end);
            default -> Ball.of(number(codes, start, end));
        };
    }

    private static Ball leaving(String codes, int from, int to) {
        int bits = 0;
        for (int start = from, end = from; start < to; start = end + 1) {
            end = end(codes, '-', start, to);
            bits |= 1 << (number(codes, start, end) - 1);
        }
        Ball ball = LEAVING[bits];
        if (ball == null) {
            int standing = bits;
            ball = Ball.leaving(Pins.of(IntStream.rangeClosed(1, MOST_PINS)
                    .filter(pin -> (standing >> (pin - 1) & 1) != 0)
                    .toArray()));
            LEAVING[bits] = ball;
        }
        return ball;
    }

    private static int number(String codes, int start, int end) {
        int number = 0;
        for (int at = start; at < end; at++) {
            number = 10 * number + codes.charAt(at) - '0';
        }
        return number;
    }

    private static int end(String codes, char separator, int start, int limit) {
        int at = start;
        while (at < limit && codes.charAt(at) != separator) {
            at++;
        }
        return at;
    }
}
