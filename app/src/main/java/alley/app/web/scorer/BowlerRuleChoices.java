package alley.app.web.scorer;

import alley.app.text.Problem;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * The rule sets that one bowler may use instead of the match's rules: bumpers or no-tap, in ten-pin only.
 *
 * @param usual the message key for the option of using the match's rules
 * @param choices the other rule sets, or empty if there is nothing to choose
 */
public record BowlerRuleChoices(String usual, List<Rules> choices) {
    private static final List<Rules> TEN_PIN_VARIANTS =
            List.of(Rules.TENPIN, Rules.BUMPERS, Rules.NO_TAP_9, Rules.NO_TAP_8);

    /** Returns the choices under a match's rules, always including the bowler's current rule set. */
    public static BowlerRuleChoices in(Rules match, String current) {
        List<Rules> choices = new ArrayList<>(TEN_PIN_VARIANTS.contains(match) ? TEN_PIN_VARIANTS : List.of());
        if (!current.isEmpty() && !choices.contains(Rules.named(current))) {
            choices.add(Rules.named(current));
        }
        choices.remove(match);
        return new BowlerRuleChoices(
                match == Rules.TENPIN ? "scorer.usual-rules" : "board.rules." + match.name(), choices);
    }

    /** Refuses bumpers or no-tap in a match such as duckpin, where they would switch the bowler to ten-pin. */
    static void check(Rules match, Player line) {
        if (line.ownRules().filter(TEN_PIN_VARIANTS::contains).isPresent() && !TEN_PIN_VARIANTS.contains(match)) {
            throw new Problem("desk.helps-are-ten-pin", line.name());
        }
    }
}
