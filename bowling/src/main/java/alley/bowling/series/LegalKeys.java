package alley.bowling.series;

import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;

/** The keys with which a ball is entered, and which of them the rules allow. */
public final class LegalKeys {
    /** In the order of a keypad. The 10 is for clearing a rack with a third ball, which is neither a strike nor a spare. */
    public static final List<String> ALL =
            List.of("1", "2", "3", "X", "4", "5", "6", "/", "7", "8", "9", "10", "-", "F");

    private LegalKeys() {}

    public static List<String> of(Game game) {
        List<String> keys = new ArrayList<>();
        for (int pins : game.legalCounts()) {
            String key = keyFor(pins, game);
            // Five-pin is entered on the pin deck, and has only the keys that need no pins.
            if (!game.rules().hasPinValues() || !Character.isDigit(key.charAt(0))) {
                keys.add(key);
            }
        }
        if (!keys.isEmpty()) {
            keys.add("F");
        }
        return keys;
    }

    private static String keyFor(int pins, Game game) {
        if (pins == game.standing() && game.canStrike()) {
            return "X";
        }
        if (pins == game.standing() && game.canSpare()) {
            return "/";
        }
        return pins == 0 ? "-" : String.valueOf(pins);
    }
}
