package alley.scoresheet;

import alley.bowling.machine.Rack;
import alley.bowling.series.LegalKeys;
import java.util.ArrayList;
import java.util.List;

/** The keys and the pins for entering a ball. */
public record KeysView(List<Key> keys, List<Pin> pins) {
    private static final int[] BACK_ROW_FIRST = {7, 8, 9, 10, 4, 5, 6, 2, 3, 1};

    /** A key whose label is a word has it in smaller type. */
    public record Key(String value, String label, boolean isWord, String spoken) {}

    /** A pin, with its worth in five-pin, or 0 if that game doesn't have it. */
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
