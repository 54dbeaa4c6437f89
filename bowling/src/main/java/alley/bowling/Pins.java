package alley.bowling;

import alley.bowling.machine.Rack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
 *
 * <p>In five-pin they are numbered 1 to 5 from the left.
 */
public final class Pins {
    public static final Pins NONE = new Pins(0);
    /** A full rack of ten pins. */
    public static final Pins ALL = new Pins(Rack.TEN.all());

    private static final int HIGHEST = ALL.count();

    // The seven columns across the lane, as the bowler sees them from left to right.
    private static final List<Pins> COLUMNS = List.of(of(7), of(4), of(2, 8), of(1, 5), of(3, 9), of(6), of(10));
    // Each entry has two pins that stand side by side, and then the pin straight ahead of the gap between them.
    private static final int[][] NEIGHBOURS = {{2, 3, 1}, {4, 5, 2}, {5, 6, 3}, {7, 8, 4}, {8, 9, 5}, {9, 10, 6}};

    // Caches isSplit for each set of pins: 1 for a split, -1 for no split, and 0 if not yet computed.
    private static final byte[] SPLITS = new byte[1 << HIGHEST];

    private final int bits;

    private Pins(int bits) {
        this.bits = bits;
    }

    /** Returns the set of pins with the given numbers, each from 1 to 10. */
    public static Pins of(int... numbers) {
        int bits = 0;
        for (int pin : numbers) {
            if (pin < 1 || pin > HIGHEST) {
                throw Refusal.of(Refusal.Code.NO_SUCH_PIN).with("pin", pin);
            }
            bits |= 1 << (pin - 1);
        }
        return new Pins(bits);
    }

    static Pins ofMask(int mask) {
        return new Pins(mask);
    }

    int mask() {
        return bits;
    }

    public int count() {
        return Integer.bitCount(bits);
    }

    public boolean contains(int pin) {
        return pin >= 1 && pin <= HIGHEST && (bits & (1 << (pin - 1))) != 0;
    }

    public boolean containsAll(Pins other) {
        return (other.bits & ~bits) == 0;
    }

    /** Returns the pins' numbers, lowest first. */
    public List<Integer> numbers() {
        List<Integer> numbers = new ArrayList<>();
        for (int pin = 1; pin <= HIGHEST; pin++) {
            if (contains(pin)) {
                numbers.add(pin);
            }
        }
        return Collections.unmodifiableList(numbers);
    }

    /** Returns whether these pins, if left by the first ball at a rack, are a split under USBC rule 2h. */
    public boolean isSplit() {
        if (SPLITS[bits] == 0) {
            SPLITS[bits] = (byte) (!contains(1) && (hasEmptyColumnBetween() || hasNeighboursUnguarded()) ? 1 : -1);
        }
        return SPLITS[bits] > 0;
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

    /** Returns the pins as bowlers write them, such as {@code 3-6-10}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int pin : numbers()) {
            text.append(text.length() == 0 ? "" : "-").append(pin);
        }
        return text.toString();
    }
}
