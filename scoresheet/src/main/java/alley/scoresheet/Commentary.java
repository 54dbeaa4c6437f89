package alley.scoresheet;

import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Player;
import alley.bowling.series.MatchChange;
import alley.bowling.series.MatchWinners;
import alley.bowling.series.Series;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Describes a series in sentences as it is bowled: who is up, what was thrown, and who won. */
public record Commentary(Series series, Translations words) {
    /** Says who is up or, once the game is over, who won. */
    public String status() {
        Optional<MatchWinners> result = series.gameResult();
        if (result.isPresent()) {
            return describeResult(
                    result.get(), result.get().contested() ? "board.wins" : "board.finishes", "board.tie");
        }
        Player up = series.match().player(MatchChange.up(series.match()));
        Game game = up.game();
        return words.text("board.up", up.bowler().name(), game.frameNumber(), game.ballNumber());
    }

    /** Says who won the series. The result is empty if the series is undecided or had no opponent. */
    public Optional<String> seriesResult() {
        return series.result()
                .filter(MatchWinners::contested)
                .map(result -> describeResult(result, "board.wins-series", "board.series-tie"));
    }

    private String describeResult(MatchWinners result, String alone, String tied) {
        return words.text(
                result.winners().size() > 1 ? tied : alone, String.join(", ", result.names()), result.total());
    }

    /** Names a player and the player's latest ball, such as "Kim: Strike". */
    public String latestBall(int player) {
        Player line = series.match().player(player);
        List<Frame> frames = line.game().frames();
        List<String> spoken = words.marks(frames.get(frames.size() - 1));
        return line.name() + ": " + spoken.get(spoken.size() - 1);
    }

    /** Returns what a screen reader says after a change. {@code justBowled} is the player who threw a ball, if any. */
    public String announcement(OptionalInt justBowled) {
        if (justBowled.isEmpty()) {
            return status();
        }
        int player = justBowled.getAsInt();
        return latestBall(player) + ", " + series.match().player(player).total() + ". " + status();
    }
}
