package alley.scoresheet;

import alley.bowling.Callout;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The translated messages of one language. The part of a key before the first dot names its message table. In a
 * message, <code>{0}</code> or <code>{name}</code> is a placeholder, and <code>{0|pin|pins}</code> gives the singular
 * when the value is 1 and otherwise the plural.
 */
public final class Translations {
    private final Function<String, Map<String, String>> tables;

    /** Takes a function that looks up a message table by its name, such as {@code board}. */
    public Translations(Function<String, Map<String, String>> tables) {
        this.tables = tables;
    }

    public String text(String key, Object... facts) {
        return fill(key, slot -> String.valueOf(facts[Integer.parseInt(slot)]));
    }

    public boolean has(String key) {
        return tableOf(key).containsKey(key);
    }

    private Map<String, String> tableOf(String key) {
        return tables.apply(key.substring(0, key.indexOf('.')));
    }

    /** Returns a sentence that says why the rules refused something. */
    public String explain(Refusal refusal) {
        String key = "refusal." + refusal.code().id();
        String underItsRules = key + "." + refusal.facts().get("rules");
        String why = fill(
                has(underItsRules) ? underItsRules : key,
                slot -> refusal.facts().getOrDefault(slot, "?"));
        String frame = refusal.facts().get("frame");
        return frame == null
                ? Character.toUpperCase(why.charAt(0)) + why.substring(1)
                : text("refusal.in-frame", frame, why);
    }

    public String callout(Callout callout) {
        return text("terms." + callout.id() + ".name");
    }

    /** Returns a mark as a screen reader should say it, such as "Strike" for X. */
    public String mark(String mark) {
        return switch (mark) {
            case "X" -> text("terms.strike.name");
            case "/" -> text("terms.spare.name");
            case "-" -> text("board.no-pins");
            case "F" -> text("terms.foul.name");
            default -> {
                if (mark.endsWith("F")) {
                    yield mark(mark.substring(0, mark.length() - 1)) + " (" + mark("F") + ")";
                }
                yield Character.isLetter(mark.charAt(0)) ? text("board.shot." + mark) : mark;
            }
        };
    }

    /** Returns a frame's marks for a screen reader. A miss is called a gutter ball only at a full rack. */
    public List<String> marks(Frame frame) {
        List<String> spoken = new ArrayList<>();
        String before = "X";
        for (String mark : frame.marks()) {
            boolean fullRack = before.startsWith("X") || before.startsWith("/");
            spoken.add(mark.equals("-") && fullRack ? text("terms.gutter.name") : mark(mark));
            before = mark;
        }
        return spoken;
    }

    /** Says how many pins are standing or, in five-pin, what the standing pins are worth. */
    public String standing(Game game) {
        return text(game.rules().hasPinValues() ? "scorer.worth-standing" : "scorer.standing", game.standing());
    }

    public String rules(Rules rules) {
        return text("board.rules." + rules.name());
    }

    public String handicap(int pins) {
        return text("board.handicap", (pins > 0 ? "+" : "") + pins);
    }

    private String fill(String key, UnaryOperator<String> facts) {
        String message = tableOf(key).get(key);
        if (message == null) {
            throw new IllegalArgumentException("No message " + key);
        }
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = message.indexOf('{'); open >= 0; open = message.indexOf('{', done)) {
            int close = message.indexOf('}', open);
            filled.append(message, done, open).append(slot(message.substring(open + 1, close), facts));
            done = close + 1;
        }
        return filled.append(message, done, message.length()).toString();
    }

    private static String slot(String slot, UnaryOperator<String> facts) {
        int one = slot.indexOf('|');
        if (one < 0) {
            return facts.apply(slot);
        }
        int many = slot.lastIndexOf('|');
        return facts.apply(slot.substring(0, one)).equals("1")
                ? slot.substring(one + 1, many)
                : slot.substring(many + 1);
    }
}
