package alley.app.web.lanes;

import alley.app.games.StoredMatch;
import alley.app.lanes.Scoreboard;
import alley.app.web.http.Page;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import java.util.ArrayList;
import java.util.List;

/**
 * One lane on the Desk and in the lobby.
 *
 * @param beside the next lane in use, with which it can share a board, or empty
 */
public record LaneCard(StoredMatch stored, String board, boolean finished, List<Progress> lines, String beside) {
    public record Progress(String name, boolean up, int frames, int total) {}

    static List<LaneCard> of(List<Scoreboard> boards) {
        List<LaneCard> cards = new ArrayList<>();
        for (Scoreboard board : boards) {
            String beside = cards.size() + 1 < boards.size()
                    ? boards.get(cards.size() + 1).stored().lane()
                    : "";
            cards.add(new LaneCard(
                    board.stored(),
                    "/lanes/" + Page.encode(board.stored().lane()),
                    board.match().isComplete(),
                    lines(board.match()),
                    beside));
        }
        return cards;
    }

    private static List<Progress> lines(Match match) {
        List<Progress> lines = new ArrayList<>();
        for (Player player : match.players()) {
            int frames =
                    player.game().isComplete() ? Game.FRAMES : player.game().frameNumber() - 1;
            lines.add(new Progress(player.name(), match.up().orElse(-1) == lines.size(), frames, player.total()));
        }
        return lines;
    }
}
