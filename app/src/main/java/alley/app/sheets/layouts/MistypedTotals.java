package alley.app.sheets.layouts;

import alley.app.sheets.ParsedLine;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds back lines such as "18 7", which may be a game just begun or a mistyped 187, until the end of the file. Those
 * lines are refused if most of the file's games are totals without balls.
 */
final class MistypedTotals {
    private static final int MAX_BALLS = 4;

    private final Consumer<ParsedLine> entries;
    private final List<ParsedLine.ParsedGame> doubtful = new ArrayList<>();
    private int totals;
    private int withBalls;

    MistypedTotals(Consumer<ParsedLine> entries) {
        this.entries = entries;
    }

    void take(ParsedLine entry) {
        if (entry instanceof ParsedLine.ParsedGame scored) {
            if (scored.facts().uid().isEmpty() && isLikeATotal(scored.game())) {
                doubtful.add(scored);
                return;
            }
            totals += scored.game() == null ? 1 : 0;
            withBalls += scored.game() == null ? 0 : 1;
        }
        entries.accept(entry);
    }

    /** Whether a game is a few digits that could be a total. Most totals start with 1 or 2, and few games do. */
    private static boolean isLikeATotal(@Nullable Game game) {
        if (game == null || game.balls().size() < 2 || game.balls().size() > MAX_BALLS) {
            return false;
        }
        int first = game.balls().get(0).pins();
        boolean onlyDigits = game.toString().matches("[-0-9 ]+");
        return onlyDigits && (first == 1 || first == 2 || game.balls().size() == 2);
    }

    void end() {
        for (ParsedLine.ParsedGame scored : doubtful) {
            if (totals > withBalls) {
                String marks = String.valueOf(scored.game());
                Problem problem = new Problem(ErrorCode.TOTAL_OR_GAME, "sheets.total-or-game", marks);
                entries.accept(new ParsedLine.RefusedLine(scored.place(), problem));
            } else {
                entries.accept(scored);
            }
        }
    }
}
