package alley.bowling.stats;

import alley.bowling.Pins;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a rack's first ball left, as far as the record says.
 *
 * @param pins null if only their number is known
 * @param standing their number, or in five-pin their value
 * @param shot the letter that five-pin has for that ball, or empty
 */
public record Leave(@Nullable Pins pins, int standing, boolean split, String shot) {
    // Written out, because a record's own are slow enough to show in the statistics of many games.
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

    /** The letter, or the pins, such as {@code 3-10}, or else {@code n2} for two unknown pins and {@code s2} for such a split. */
    public String id() {
        if (!shot.isEmpty()) {
            return shot;
        }
        return pins != null ? pins.toString() : (split ? "s" : "n") + standing;
    }
}
