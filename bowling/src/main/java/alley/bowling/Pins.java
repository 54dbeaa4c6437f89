package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Position;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A set of pins, such as those left standing.
 *
 * <pre>
 * 7 8 9 10
 *  4 5 6
 *   2 3
 *    1
 * </pre>
 */
public final class Pins {
    /** No pins. */
    public static final Pins NONE = new Pins(0);
    /** A full rack. */
    public static final Pins ALL = new Pins((1 << Position.RACK) - 1);

    // The seven columns across the lane, as the bowler sees them from left to right.
    private static final List<Pins> COLUMNS = List.of(of(7), of(4), of(2, 8), of(1, 5), of(3, 9), of(6), of(10));
    // Two pins side by side, then the pin straight ahead of the gap between them.
    private static final int[][] NEIGHBOURS = {{2, 3, 1}, {4, 5, 2}, {5, 6, 3}, {7, 8, 4}, {8, 9, 5}, {9, 10, 6}};

    private final int bits;

    private Pins(int bits) {
        this.bits = bits;
    }

    /** The pins with these numbers, from 1 to 10. */
    public static Pins of(int... numbers) {
        int bits = 0;
        for (int pin : numbers) {
            if (pin < 1 || pin > Position.RACK) {
                throw Refusal.of(Refusal.Code.NO_SUCH_PIN).with("pin", pin);
            }
            bits |= 1 << (pin - 1);
        }
        return new Pins(bits);
    }

    /** How many pins there are. */
    public int count() {
        return Integer.bitCount(bits);
    }

    /** Whether this pin is among them. */
    public boolean contains(int pin) {
        return pin >= 1 && pin <= Position.RACK && (bits & (1 << (pin - 1))) != 0;
    }

    /** Whether all the other pins are among them. */
    public boolean containsAll(Pins other) {
        return (other.bits & ~bits) == 0;
    }

    /** The pins' numbers, lowest first. */
    public List<Integer> numbers() {
        return IntStream.rangeClosed(1, Position.RACK)
                .filter(this::contains)
                .boxed()
                .toList();
    }

    /** Whether these pins, left by a rack's first ball, are a split under USBC rule 2h. */
    public boolean isSplit() {
        return !contains(1) && (hasEmptyColumnBetween() || hasNeighboursUnguarded());
    }

    private boolean hasEmptyColumnBetween() {
        int groups = 0;
        boolean inGroup = false;
        for (Pins column : COLUMNS) {
            boolean stands = (column.bits & bits) != 0;
            groups += stands && !inGroup ? 1 : 0;
            inGroup = stands;
        }
        return groups > 1;
    }

    private boolean hasNeighboursUnguarded() {
        for (int[] pins : NEIGHBOURS) {
            if (contains(pins[0]) && contains(pins[1]) && !contains(pins[2])) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pins pins && pins.bits == bits;
    }

    @Override
    public int hashCode() {
        return bits;
    }

    /** The pins as bowlers write them, such as {@code 3-6-10}. */
    @Override
    public String toString() {
        return numbers().stream().map(String::valueOf).collect(joining("-"));
    }
}
