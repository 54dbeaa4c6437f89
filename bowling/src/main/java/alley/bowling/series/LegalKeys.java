package alley.bowling.series;

import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;

/** The keypad keys for entering a ball, and which keys the rules allow for the next ball. */
public final class LegalKeys {
    /** Every key, in keypad order. The 10 clears a rack with a third ball, which is neither strike nor spare. */
    public static final List<String> ALL =
            List.of("1", "2", "3", "X", "4", "5", "6", "/", "7", "8", "9", "10", "-", "F");

    private LegalKeys() {}

    public static List<String> of(Game game) {
        List<String> keys = new ArrayList<>();
        for (int pins : game.legalCounts()) {
            String key = keyFor(pins, game);
            // Five-pin counts are entered on the pin deck, so five-pin has no number keys.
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
