package alley.scoresheet;

import alley.bowling.machine.Rack;
import alley.bowling.series.LegalKeys;
import java.util.ArrayList;
import java.util.List;

/** The keypad and the pin deck, on which a scorer enters a ball. */
public record KeysView(List<Key> keys, List<Pin> pins) {
    private static final int[] BACK_ROW_FIRST = {7, 8, 9, 10, 4, 5, 6, 2, 3, 1};

    /** One key of the keypad. A label that is a word, such as Foul, is set in smaller type. */
    public record Key(String value, String label, boolean isWord, String spoken) {}

    /** One pin of the pin deck. Its worth is its value in five-pin, or 0 if five-pin has no such pin. */
    public record Pin(int number, int worth) {}

    public static KeysView of(Words words) {
        List<Key> keys = new ArrayList<>();
        for (String value : LegalKeys.ALL) {
            boolean isWord = value.equals("F");
            keys.add(new Key(value, isWord ? words.mark(value) : value.replace('-', '–'), isWord, words.mark(value)));
        }
        List<Pin> pins = new ArrayList<>();
        for (int number : BACK_ROW_FIRST) {
            pins.add(new Pin(number, Rack.FIVE.worthOf(1 << (number - 1))));
        }
        return new KeysView(keys, pins);
    }
}
