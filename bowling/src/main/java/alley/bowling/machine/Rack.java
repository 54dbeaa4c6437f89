package alley.bowling.machine;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The pins of a rule set: what each pin is worth, and where it stands. A mask is a set of pins, with bit 0 for pin 1.
 * In five-pin a ball's value may not say which pins fell, so the possible leaves are tracked as a leave set: an int
 * whose bit n is set if mask n may be standing. With ten pins, the leave set is always 0.
 */
public final class Rack {
    public static final Rack TEN = new Rack(
            List.of(
                    new Pin(1, 3, 3),
                    new Pin(1, 2, 2),
                    new Pin(1, 4, 2),
                    new Pin(1, 1, 1),
                    new Pin(1, 3, 1),
                    new Pin(1, 5, 1),
                    new Pin(1, 0, 0),
                    new Pin(1, 2, 0),
                    new Pin(1, 4, 0),
                    new Pin(1, 6, 0)),
            Map.of());

    public static final Rack FIVE = new Rack(
            List.of(new Pin(2, 1, 1), new Pin(3, 2, 2), new Pin(5, 3, 3), new Pin(3, 4, 2), new Pin(2, 5, 1)),
            Map.of(
                    "H", only(0b11011),
                    "S", only(0b11001) | only(0b10011),
                    "C", only(0b11000) | only(0b00011),
                    "A", only(0b10001),
                    "L", only(0b00001),
                    "R", only(0b10000)));

    private final List<Pin> pins;
    private final Map<String, Integer> shots;
    private final int value;
    private final int[] worths;

    /** One pin. Columns count from the left and rows from the back, as the bowler sees them. */
    public record Pin(int worth, int column, int row) {}

    private Rack(List<Pin> pins, Map<String, Integer> shots) {
        this.pins = pins;
        this.shots = shots;
        this.worths = new int[1 << pins.size()];
        for (int mask = 1; mask < worths.length; mask++) {
            worths[mask] = worths[mask & (mask - 1)]
                    + pins.get(Integer.numberOfTrailingZeros(mask)).worth();
        }
        this.value = worthOf(all());
    }

    /** Returns the leave set that contains only the given mask. */
    static int only(int mask) {
        return 1 << mask;
    }

    /** Returns the pins in the order of their numbers. */
    public List<Pin> pins() {
        return pins;
    }

    /** Returns the value of all the pins together. */
    public int value() {
        return value;
    }

    /** Returns whether some pins are worth more than others, so that a ball's value is not its number of pins. */
    public boolean hasPinValues() {
        return value != pins.size();
    }

    /** Returns whether some first balls are written as a letter, such as H for the head pin alone. */
    public boolean hasLetterMarks() {
        return !shots.isEmpty();
    }

    /** Returns a comma if the rack is worth more than ten, because marks of two digits would run together. */
    public String markSeparator() {
        return value > 10 ? "," : "";
    }

    public int all() {
        return worths.length - 1;
    }

    public int worthOf(int mask) {
        return worths[mask & all()];
    }

    /** Returns the leave set of a first ball with the given letter, or 0 if there is no such letter. */
    public int leftBy(String shot) {
        return shots.getOrDefault(shot, 0);
    }

    /** Returns the leave set whose only leave is the pins with the given numbers. */
    static int only(List<Integer> numbers) {
        int mask = 0;
        for (int pin : numbers) {
            mask |= 1 << (pin - 1);
        }
        return only(mask);
    }

    /** Returns the pins left by a first ball with the given letter, choosing the left side if both sides fit. */
    public int[] exampleLeftBy(String shot) {
        int mask = Integer.numberOfTrailingZeros(leftBy(shot));
        return IntStream.rangeClosed(1, pins.size())
                .filter(pin -> (mask >> (pin - 1) & 1) != 0)
                .toArray();
    }

    /** Returns the letter that fits every leave in the given leave set, or an empty string if no letter does. */
    String shotLeaving(int leaveSet) {
        for (Map.Entry<String, Integer> shot : shots.entrySet()) {
            if ((leaveSet & ~shot.getValue()) == 0) {
                return shot.getKey();
            }
        }
        return "";
    }

    int fresh() {
        return hasPinValues() ? only(all()) : 0;
    }

    /** Returns the set of leaves of the given value that can remain of any leave in {@code leaveSet}. */
    int leavesWorth(int leaveSet, int worth) {
        int left = 0;
        for (int stood = 0; hasPinValues() && stood <= all(); stood++) {
            for (int mask = 0; (leaveSet & only(stood)) != 0 && mask <= stood; mask++) {
                left |= (mask & ~stood) == 0 && worthOf(mask) == worth ? only(mask) : 0;
            }
        }
        return left;
    }
}
