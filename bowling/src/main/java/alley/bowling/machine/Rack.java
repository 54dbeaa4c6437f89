package alley.bowling.machine;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The pins of a game: what each is worth, and where it stands.
 *
 * <p>Some pins are a mask, with bit 0 for pin 1. Where pins differ in worth, a ball's value may not say which fell, so
 * the masks that may be standing are kept too, as a set with a bit for each. Where they don't, that set is always empty.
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

    /** One pin. Its column is from the left and its row from the back, as the bowler sees them. */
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

    /** The set that has just this mask. */
    static int only(int mask) {
        return 1 << mask;
    }

    /** In the order of their numbers. */
    public List<Pin> pins() {
        return pins;
    }

    /** What clearing it is worth. */
    public int value() {
        return value;
    }

    /** Whether some pins are worth more than others, so that a ball's value is not the number of pins that fell. */
    public boolean hasPinValues() {
        return value != pins.size();
    }

    /** Whether some first balls are written as a letter, such as H for the head pin alone. */
    public boolean hasLetterMarks() {
        return !shots.isEmpty();
    }

    /** A rack worth more than ten has marks of two digits, which would run together without a comma. */
    public String markSeparator() {
        return value > 10 ? "," : "";
    }

    public int all() {
        return worths.length - 1;
    }

    public int worthOf(int mask) {
        return worths[mask & all()];
    }

    /** What a first ball with this letter leaves, which is nothing if there is no such letter. */
    public int leftBy(String shot) {
        return shots.getOrDefault(shot, 0);
    }

    /** The set that has just these pins. */
    static int only(List<Integer> numbers) {
        int mask = 0;
        for (int pin : numbers) {
            mask |= 1 << (pin - 1);
        }
        return only(mask);
    }

    /** The numbers of the pins that a first ball with this letter leaves, on the left if it may be either side. */
    public int[] exampleLeftBy(String shot) {
        int mask = Integer.numberOfTrailingZeros(leftBy(shot));
        return IntStream.rangeClosed(1, pins.size())
                .filter(pin -> (mask >> (pin - 1) & 1) != 0)
                .toArray();
    }

    /** The letter of a first ball that is known to leave one of these, or empty. */
    String shotLeaving(int masks) {
        for (Map.Entry<String, Integer> shot : shots.entrySet()) {
            if ((masks & ~shot.getValue()) == 0) {
                return shot.getKey();
            }
        }
        return "";
    }

    int fresh() {
        return hasPinValues() ? only(all()) : 0;
    }

    /** What is worth so much, and may be left of what may have stood. */
    int leftOf(int masks, int worth) {
        int left = 0;
        for (int stood = 0; hasPinValues() && stood <= all(); stood++) {
            for (int mask = 0; (masks & only(stood)) != 0 && mask <= stood; mask++) {
                left |= (mask & ~stood) == 0 && worthOf(mask) == worth ? only(mask) : 0;
            }
        }
        return left;
    }
}
