package alley.wings;

import java.util.List;
import java.util.Optional;

/** What the player presses in one tick. It is also the way that something is flying. */
public enum Input {
    /** No key: the bird flies on. */
    NONE('.', 0, 0),
    UP('U', 0, -1),
    DOWN('D', 0, 1),
    LEFT('L', -1, 0),
    RIGHT('R', 1, 0);

    static final List<Input> WAYS = List.of(UP, LEFT, DOWN, RIGHT);

    private final char letter;
    private final int dx;
    private final int dy;

    Input(char letter, int dx, int dy) {
        this.letter = letter;
        this.dx = dx;
        this.dy = dy;
    }

    /** The input that a replay writes as {@code U}, {@code D}, {@code L}, {@code R} or a dot, in either case. */
    public static Optional<Input> of(char letter) {
        for (Input input : values()) {
            if (input.letter == letter || (input != NONE && input.letter - 'A' + 'a' == letter)) {
                return Optional.of(input);
            }
        }
        return Optional.empty();
    }

    /** Columns to the right. */
    public int dx() {
        return dx;
    }

    /** Rows down. */
    public int dy() {
        return dy;
    }

    char letter() {
        return letter;
    }

    boolean isOpposite(Input other) {
        return this != NONE && dx == -other.dx && dy == -other.dy;
    }
}
