package alley.app.web.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.web.http.Page;
import alley.bowling.Game;
import alley.bowling.Pins;
import java.util.ArrayList;
import java.util.List;

/** The keys for entering a ball. Which of them are legal is the library's answer, so no script holds a rule. */
public final class Keypad {
    /** In the order of the grid. The 10 is for clearing a rack with a third ball, which is neither a strike nor a spare. */
    public static final List<String> KEYS =
            List.of("1", "2", "3", "X", "4", "5", "6", "/", "7", "8", "9", "10", "-", "F");

    private Keypad() {}

    public static List<String> legal(Game game) {
        List<String> keys = new ArrayList<>();
        for (int pins : game.legalCounts()) {
            boolean clears = pins == game.standing();
            keys.add(
                    clears && game.canStrike()
                            ? "X"
                            : clears && game.canSpare() ? "/" : pins == 0 ? "-" : String.valueOf(pins));
        }
        if (!keys.isEmpty()) {
            keys.add("F");
        }
        return keys;
    }

    /** The pins that may be standing for the next ball. */
    public static String rack(Game game) {
        return game.rack().orElse(Pins.ALL).numbers().stream()
                .map(String::valueOf)
                .collect(joining(" "));
    }

    /** A mark as it is spoken. */
    public static String spoken(String mark, Page page) {
        return switch (mark) {
            case "X" -> page.t("terms.strike.name");
            case "/" -> page.t("terms.spare.name");
            case "-" -> page.t("terms.gutter.name");
            case "F" -> page.t("terms.foul.name");
            default -> mark;
        };
    }
}
