package alley.wings;

import java.util.List;
import java.util.Optional;

/** The key that the player presses in one tick. An input also serves as the direction of a {@link Flier}. */
public enum Input {
    /** No key is pressed, and the bird keeps flying. */
    NONE('.', 0, 0),
    UP('U', 0, -1),
    DOWN('D', 0, 1),
    LEFT('L', -1, 0),
    RIGHT('R', 1, 0);

    static final List<Input> DIRECTIONS = List.of(UP, LEFT, DOWN, RIGHT);

    private final char letter;
    private final int dx;
    private final int dy;

    Input(char letter, int dx, int dy) {
        this.letter = letter;
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the input for a replay's {@code U}, {@code D}, {@code L}, {@code R} or dot, ignoring letter case. */
    public static Optional<Input> of(char letter) {
        for (Input input : values()) {
            if (input.letter == letter || (input != NONE && input.letter - 'A' + 'a' == letter)) {
                return Optional.of(input);
            }
        }
        return Optional.empty();
    }

    /** Returns 1 for right, -1 for left, and otherwise 0. */
    public int dx() {
        return dx;
    }

    /** Returns 1 for down, -1 for up, and otherwise 0. */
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
