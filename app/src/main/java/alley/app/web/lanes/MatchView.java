package alley.app.web.lanes;

import alley.app.games.StoredMatch;
import alley.app.lanes.Organiser;
import alley.app.lanes.Scoreboard;
import alley.scoresheet.Commentary;
import alley.scoresheet.SheetView;
import alley.scoresheet.Words;
import java.util.List;
import java.util.OptionalInt;

/**
 * A match as the board and the scorer show it.
 *
 * @param announcement what a screen reader says after a change
 * @param cheers for the latest ball, the greatest first
 * @param cheered who threw that ball
 */
public record MatchView(
        StoredMatch stored,
        SheetView sheet,
        List<Organiser.TeamNote> notes,
        String status,
        String announcement,
        List<String> cheers,
        String cheered) {
    static MatchView of(Scoreboard board, boolean editable, Words words) {
        Commentary said = new Commentary(board.series(), words);
        OptionalInt thrower = board.stored().justBowled();
        return new MatchView(
                board.stored(),
                SheetView.of(board.series(), editable, words),
                board.notes(),
                said.status(),
                said.announcement(thrower),
                thrower.isPresent() ? said.cheers(thrower.getAsInt()) : List.of(),
                thrower.isPresent() ? board.match().player(thrower.getAsInt()).name() : "");
    }
}
