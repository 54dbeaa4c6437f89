package alley.app.web.scorer;

import alley.app.text.Problem;
import alley.bowling.Player;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * What a bowler may have in place of the match's rules: bumpers or no-tap, in the kinds of ten-pin.
 *
 * @param usual the key of the words for having none
 * @param choices none where there is nothing to choose
 */
public record OwnRules(String usual, List<Rules> choices) {
    private static final List<Rules> HELPS = List.of(Rules.TENPIN, Rules.BUMPERS, Rules.NO_TAP_9, Rules.NO_TAP_8);

    /** The choices in a match, which include the one that a line has now, by its name. */
    public static OwnRules in(Rules match, String now) {
        List<Rules> choices = new ArrayList<>(HELPS.contains(match) ? HELPS : List.of());
        if (!now.isEmpty() && !choices.contains(Rules.named(now))) {
            choices.add(Rules.named(now));
        }
        choices.remove(match);
        return new OwnRules(match == Rules.TENPIN ? "scorer.usual-rules" : "board.rules." + match.name(), choices);
    }

    /** A form can ask for bumpers and for duckpin at once, and that would put a child on another game. */
    static void check(Rules match, Player line) {
        if (line.ownRules().filter(HELPS::contains).isPresent() && !HELPS.contains(match)) {
            throw new Problem("desk.helps-are-ten-pin", line.name());
        }
    }
}
