package alley.scoresheet;

import alley.bowling.machine.Rack;
import alley.bowling.series.LegalKeys;
import java.util.ArrayList;
import java.util.List;

/** The keypad and the pin deck, on which a scorer enters a ball. */
public record KeypadView(List<KeypadKey> keys, List<DeckPin> pins) {
    private static final int[] BACK_ROW_FIRST = {7, 8, 9, 10, 4, 5, 6, 2, 3, 1};

    /** One key of the keypad. A label that is a word, such as Foul, is set in smaller type. */
    public record KeypadKey(String value, String label, boolean isWord, String spoken) {}

    /** One pin of the pin deck. Its worth is its value in five-pin, or 0 if five-pin has no such pin. */
    public record DeckPin(int number, int worth) {}

    public static KeypadView of(Translations words) {
        List<KeypadKey> keys = new ArrayList<>();
        for (String value : LegalKeys.ALL) {
            boolean isWord = value.equals("F");
            keys.add(new KeypadKey(
                    value, isWord ? words.mark(value) : value.replace('-', '–'), isWord, words.mark(value)));
        }
        List<DeckPin> pins = new ArrayList<>();
        for (int number : BACK_ROW_FIRST) {
            pins.add(new DeckPin(number, Rack.FIVE.worthOf(1 << (number - 1))));
        }
        return new KeypadView(keys, pins);
    }
}
