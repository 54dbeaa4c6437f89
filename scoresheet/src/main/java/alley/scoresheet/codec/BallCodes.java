package alley.scoresheet.codec;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes and reads balls in their stored form, which every later release must be able to read. */
public final class BallCodes {
    private static final int MOST_PINS = 10;
    // Caches the ball for each leave, indexed by its pins as bits. Racing threads store equal balls, so it needs no
    // lock.
    private static final @Nullable Ball[] LEAVING = new Ball[1 << MOST_PINS];

    private BallCodes() {}

    /**
     * Returns a ball's code: a pin count ({@code 7}), L and the pins left ({@code L7-10}), S and a split's count
     * ({@code S8}), or N and a five-pin letter. An F in front marks a foul.
     */
    public static String write(Ball ball) {
        return write(ball, new StringBuilder()).toString();
    }

    /** Returns the codes of a game's balls, separated by spaces. */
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

    /** Reads ball codes that are separated by spaces. */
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
