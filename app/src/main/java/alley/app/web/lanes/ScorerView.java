package alley.app.web.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.lanes.Scoreboard;
import alley.app.lanes.Scoreboards;
import alley.app.web.http.Page;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Pins;
import alley.bowling.series.Change;
import alley.bowling.series.LegalKeys;

/**
 * What the scorer's page shows above its keys, and tells them.
 *
 * @param legal the keys that can be pressed
 * @param rack the pins that may be standing
 * @param can undo and redo, where they are possible
 * @param displaced whether the lane's board shows another series now
 */
public record ScorerView(MatchView match, String about, String legal, String rack, String can, boolean displaced) {
    static ScorerView of(Scoreboard board, Scoreboards boards, Page page) {
        boolean displaced = boards.isDisplaced(board);
        Match match = board.match();
        MatchView view = MatchView.of(board, true, page.words());
        String about = page.t("board.lane", board.stored().lane()) + " · "
                + page.t("board.game", board.stored().number());
        String can = (match.canUndo() ? "undo " : "") + (match.canRedo() ? "redo" : "");
        if (match.isComplete()) {
            return new ScorerView(view, about, "", "", can, displaced);
        }
        Game game = match.player(Change.up(match)).game();
        String rack = game.rack().orElse(Pins.ALL).numbers().stream()
                .map(String::valueOf)
                .collect(joining(" "));
        return new ScorerView(
                view,
                game.canStrike() ? about : about + " · " + page.t("scorer.standing", game.standing()),
                String.join(" ", LegalKeys.of(game)),
                rack,
                can,
                displaced);
    }
}
