package alley.app.web.scorer;

import alley.app.Alley;
import alley.app.lanes.Holds;
import alley.app.lanes.Scoreboard;
import alley.app.web.board.MatchView;
import alley.app.web.http.Page;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.series.Change;
import alley.scoresheet.Commentary;
import alley.scoresheet.NextBall;
import java.util.OptionalInt;

/**
 * What the scorer's page shows above its keys, and tells them.
 *
 * @param can undo and redo, where they are possible
 * @param thrown the latest change in words, if it was a ball
 * @param hasTenKey whether a third ball can clear a rack for someone
 * @param isFinished whether the lane goes to others within minutes, unless the bowlers go on or keep it
 * @param restores rises with each restored backup, which may leave the match at a later version as well as an earlier one
 */
public record ScorerView(
        MatchView match,
        String about,
        NextBall next,
        String can,
        String thrown,
        boolean hasTenKey,
        Holds.Holder holder,
        boolean isFinished,
        long restores) {
    static ScorerView of(Scoreboard board, Alley alley, Page page) {
        Match match = board.match();
        String about = page.t("board.lane", board.stored().lane()) + " · "
                + page.t("board.game", board.stored().number());
        NextBall next = NextBall.none(match.rules());
        if (!match.isComplete()) {
            Game game = match.player(Change.up(match)).game();
            about += game.canStrike() ? "" : " · " + page.words().standing(game);
            next = NextBall.of(game);
        }
        return new ScorerView(
                MatchView.of(board, alley.highs(), true, page.words()),
                about,
                next,
                (match.canUndo() ? "undo " : "") + (match.canRedo() ? "redo" : ""),
                latestBall(board, page),
                match.players().stream().anyMatch(line -> line.game().rules().ballsPerFrame() > 2),
                alley.holds().holderOf(board),
                alley.holds().isFinished(board.stored().seriesId()),
                alley.store().restores());
    }

    /** The latest change in words, if it was a ball, or else empty. */
    static String latestBall(Scoreboard board, Page page) {
        OptionalInt thrower = board.stored().justBowled();
        return thrower.isPresent() ? new Commentary(board.series(), page.words()).latestBall(thrower.getAsInt()) : "";
    }

    public boolean holdsLane() {
        return holder == Holds.Holder.ITSELF;
    }

    public boolean laneIsFree() {
        return holder == Holds.Holder.NOBODY;
    }
}
