package alley.app.web.desk;

import alley.app.lanes.HouseSettings;
import alley.app.lanes.LaneAssignments;
import alley.app.lanes.Scoreboard;
import alley.app.web.board.BoardRoutes;
import alley.app.web.http.Page;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.series.Series;
import alley.scoresheet.PlayerLineView;
import java.util.ArrayList;
import java.util.List;

/**
 * One lane on the Desk and in the lobby.
 *
 * @param state the current game in words, or that the lane is free
 * @param series the id of the series that holds the lane or has just given it up, or empty
 * @param names the bowlers of that series
 * @param lines each bowler's progress, or empty on a free lane
 * @param start the page on which this visitor can start a game on the lane, or empty
 */
public record LaneCard(
        String name,
        boolean isFree,
        String board,
        String state,
        String series,
        String names,
        List<BowlerProgress> lines,
        String start) {
    /** One bowler's progress in the current game. {@code style} holds CSS classes. */
    public record BowlerProgress(String name, String style, int frames, int total) {}

    static LaneCard of(LaneAssignments.LaneStatus lane, HouseSettings house, Page page) {
        String board = "/lanes/" + Page.encode(lane.name());
        String series = lane.series().map(last -> last.stored().seriesId()).orElse("");
        String names = lane.series().map(Scoreboard::names).orElse("");
        if (!lane.held()) {
            String anyones = house.offersOpenPlayOn(lane.name()) ? BoardRoutes.startPath(lane.name()) : "";
            String start = page.host() ? "/desk/start?lane=" + Page.encode(lane.name()) : anyones;
            return new LaneCard(lane.name(), true, board, page.t("lanes.free"), series, names, List.of(), start);
        }
        Series playing = lane.series().orElseThrow().series();
        String state = page.t(playing.match().isComplete() ? "board.game-over" : "board.game", playing.gameNumber());
        return new LaneCard(lane.name(), false, board, state, series, names, lines(playing), "");
    }

    private static List<BowlerProgress> lines(Series series) {
        Match match = series.match();
        List<BowlerProgress> lines = new ArrayList<>();
        for (int number = 0; number < match.players().size(); number++) {
            Player player = match.player(number);
            int frames =
                    player.game().isComplete() ? Game.FRAMES : player.game().frameNumber() - 1;
            String style = PlayerLineView.colour(series, number) + (match.up().orElse(-1) == number ? " up" : "");
            if (!player.hasLeft()) {
                lines.add(new BowlerProgress(player.name(), style, frames, player.total()));
            }
        }
        return lines;
    }
}
