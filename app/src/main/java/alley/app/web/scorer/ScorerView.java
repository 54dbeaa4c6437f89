package alley.app.web.scorer;

import alley.app.Alley;
import alley.app.lanes.LaneAssignments;
import alley.app.lanes.Scoreboard;
import alley.app.web.board.MatchView;
import alley.app.web.http.Page;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.series.MatchChange;
import alley.scoresheet.Commentary;
import alley.scoresheet.NextBallOptions;
import java.util.OptionalInt;

/**
 * The part of the scorer's page above the keypad, with the state that the keypad's script reads.
 *
 * @param can the words "undo" and "redo", each only if that action is possible
 * @param thrown the latest change in words if it was a ball, otherwise empty
 * @param hasTenKey whether any bowler has three balls a frame, so that a third ball can clear the rack
 * @param isFinished whether the lane will be freed within minutes, unless the bowlers go on or keep it
 * @param restores the number of restored backups; a restore can move the match's version in either direction
 */
public record ScorerView(
        MatchView match,
        String about,
        NextBallOptions next,
        String can,
        String thrown,
        boolean hasTenKey,
        LaneAssignments.LaneHolder holder,
        boolean isFinished,
        long restores) {
    static ScorerView of(Scoreboard board, Alley alley, Page page) {
        Match match = board.match();
        String about = page.t("board.lane", board.stored().lane()) + " · "
                + page.t("board.game", board.stored().number());
        NextBallOptions next = NextBallOptions.none(match.rules());
        if (!match.isComplete()) {
            Game game = match.player(MatchChange.up(match)).game();
            about += game.canStrike() ? "" : " · " + page.words().standing(game);
            next = NextBallOptions.of(game);
        }
        return new ScorerView(
                MatchView.of(board, alley.highs(), true, page.words()),
                about,
                next,
                (match.canUndo() ? "undo " : "") + (match.canRedo() ? "redo" : ""),
                latestBall(board, page),
                match.players().stream().anyMatch(line -> line.game().rules().ballsPerFrame() > 2),
                alley.assignments().holderOf(board),
                alley.assignments().isFinished(board.stored().seriesId()),
                alley.store().restores());
    }

    /** Describes the latest change if it was a ball, and otherwise returns an empty string. */
    static String latestBall(Scoreboard board, Page page) {
        OptionalInt thrower = board.stored().justBowled();
        return thrower.isPresent() ? new Commentary(board.series(), page.words()).latestBall(thrower.getAsInt()) : "";
    }

    public boolean holdsLane() {
        return holder == LaneAssignments.LaneHolder.ITSELF;
    }

    public boolean laneIsFree() {
        return holder == LaneAssignments.LaneHolder.NOBODY;
    }
}
