package alley.scoresheet;

import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Player;
import alley.bowling.series.Change;
import alley.bowling.series.Result;
import alley.bowling.series.Series;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** What is said about a series as it goes: who is up, what to cheer, and who won. */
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

    /** What to cheer for a player's latest ball, if anything: its callouts, or else a strike or a spare. */
    public List<String> cheers(int player) {
        Game game = series.match().player(player).game();
        if (!game.latestCallouts().isEmpty()) {
            return game.latestCallouts().stream().map(words::callout).toList();
        }
        String mark = latestMark(game);
        return mark.equals("X") || mark.equals("/") ? List.of(words.mark(mark)) : List.of();
    }

    /** What a screen reader says after a change, which may have been this player's ball. */
    public String announcement(OptionalInt justBowled) {
        if (justBowled.isEmpty()) {
            return status();
        }
        Player player = series.match().player(justBowled.getAsInt());
        return player.name() + ": " + words.mark(latestMark(player.game())) + ", " + player.total() + ". " + status();
    }

    private static String latestMark(Game game) {
        List<Frame> frames = game.frames();
        List<String> marks = frames.get(frames.size() - 1).marks();
        return marks.get(marks.size() - 1);
    }
}
