package alley.app.web.board;

import alley.app.games.StoredMatch;
import alley.app.lanes.Organiser;
import alley.app.lanes.Scoreboard;
import alley.app.records.HouseHighs;
import alley.bowling.series.MatchWinners;
import alley.scoresheet.Cheer;
import alley.scoresheet.Commentary;
import alley.scoresheet.ScoreSheetView;
import alley.scoresheet.Translations;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A match as the scoreboard and the scorer's page show it.
 *
 * @param announcement what a screen reader says after a change
 * @param cheer the celebration of the latest change, if that change was a ball that earned one
 */
public record MatchView(
        StoredMatch stored,
        ScoreSheetView sheet,
        List<Organiser.TeamNote> notes,
        String status,
        String announcement,
        Optional<Cheer> cheer,
        Optional<WinnersView> winners) {

    public static MatchView of(Scoreboard board, HouseHighs highs, boolean editable, Translations words) {
        Commentary commentary = new Commentary(board.series(), words);
        OptionalInt thrower = board.stored().justBowled();
        Optional<MatchWinners> game = board.series().gameResult();
        return new MatchView(
                board.stored(),
                ScoreSheetView.of(board.series(), editable, words),
                board.notes(),
                commentary.status(),
                commentary.announcement(thrower),
                thrower.isPresent() ? Cheer.of(board.match().player(thrower.getAsInt()), words) : Optional.empty(),
                game.map(result -> WinnersView.of(board, result, highs.personalBests(board.id()), words)));
    }
}
