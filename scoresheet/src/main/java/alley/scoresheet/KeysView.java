package alley.scoresheet;

import alley.bowling.series.LegalKeys;
import java.util.ArrayList;
import java.util.List;

/** The keys for entering a ball. */
public record KeysView(List<Key> keys) {
    /** A key whose label is a word has it in smaller type. */
    public record Key(String value, String label, boolean isWord, String spoken) {}

    public static KeysView of(Words words) {
        List<Key> keys = new ArrayList<>();
        for (String value : LegalKeys.ALL) {
            boolean isWord = value.equals("F");
            keys.add(new Key(value, isWord ? words.mark(value) : value.replace('-', '–'), isWord, words.mark(value)));
        }
        return new KeysView(keys);
    }
}
