package alley.scoresheet;

import alley.bowling.Frame;
import alley.bowling.Player;
import alley.bowling.series.Change;
import alley.bowling.series.Result;
import alley.bowling.series.Series;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What is said about a series as it goes: who is up, what was thrown, and who won. */
public record Commentary(Series series, Words words) {
    /** Who is up, or who won the game. */
    public String status() {
        Optional<Result> result = series.gameResult();
        if (result.isPresent()) {
            return said(result.get(), result.get().contested() ? "board.wins" : "board.finishes", "board.tie");
        }
        Player up = series.match().player(Change.up(series.match()));
        return words.text(
                "board.up",
                up.bowler().name(),
                up.game().frameNumber(),
                up.game().ballNumber());
    }

    /** Who has won the series, when there is one and there was anyone to beat. */
    public Optional<String> seriesResult() {
        return series.result()
                .filter(Result::contested)
                .map(result -> said(result, "board.wins-series", "board.series-tie"));
    }

    private String said(Result result, String alone, String tied) {
        return words.text(
                result.winners().size() > 1 ? tied : alone, String.join(", ", result.names()), result.total());
    }

    /** A player's latest ball, with their name. */
    public String latestBall(int player) {
        Player line = series.match().player(player);
        List<Frame> frames = line.game().frames();
        List<String> spoken = words.marks(frames.get(frames.size() - 1));
        return line.name() + ": " + spoken.get(spoken.size() - 1);
    }

    /** What a screen reader says after a change, which may have been this player's ball. */
    public String announcement(OptionalInt justBowled) {
        if (justBowled.isEmpty()) {
            return status();
        }
        int player = justBowled.getAsInt();
        return latestBall(player) + ", " + series.match().player(player).total() + ". " + status();
    }
}
