package alley.bowling.stats;

import alley.bowling.Pins;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The pins left by the first ball at a rack, as far as they were recorded.
 *
 * @param pins the standing pins, or null if only their number is known
 * @param standing how many pins stood, or in five-pin their value
 * @param shot the ball's five-pin letter, or an empty string
 */
public record Leave(@Nullable Pins pins, int standing, boolean split, String shot) {
    // A record's generated equals and hashCode are slow enough to delay the statistics of many games.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Leave leave
                && leave.standing == standing
                && leave.split == split
                && Objects.equals(leave.pins, pins)
                && leave.shot.equals(shot);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(pins) << 5 | standing << 1 | (split ? 1 : 0);
    }

    /** Returns the letter or the pins ({@code 3-10}). Two unknown pins give {@code n2}, or {@code s2} if a split. */
    public String id() {
        if (!shot.isEmpty()) {
            return shot;
        }
        return pins != null ? pins.toString() : (split ? "s" : "n") + standing;
    }
}
