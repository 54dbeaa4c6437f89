package alley.app.web.board;

import alley.app.lanes.Scoreboard;
import alley.bowling.Player;
import alley.bowling.series.Result;
import alley.bowling.series.Series;
import alley.bowling.series.Side;
import alley.scoresheet.LineView;
import alley.scoresheet.Words;
import java.util.ArrayList;
import java.util.List;

/** The winners of a finished game and of its series, and the bowlers who set a personal best. */
public record WinnersView(List<Podium> podiums, List<Named> personalBests) {
    public record Podium(String title, List<Named> winners, int total) {}

    /** A name to show, with the CSS class of its colour. */
    public record Named(String text, String colour) {}

    static WinnersView of(Scoreboard board, Result game, List<Integer> bestLines, Words words) {
        Series series = board.series();
        String outcome = game.winners().size() > 1 ? "board.game-tied" : "board.game-winner";
        List<Podium> podiums = new ArrayList<>();
        podiums.add(
                podium(words.text(game.contested() ? outcome : "board.game-over", series.gameNumber()), game, series));
        series.result().ifPresent(result -> {
            String ofSeries = result.winners().size() > 1 ? "board.series-tied" : "board.series-winner";
            podiums.add(podium(
                    words.text(result.contested() ? ofSeries : "board.series-total", series.gameNumber()),
                    result,
                    series));
        });
        List<Named> bests = new ArrayList<>();
        for (int number : bestLines) {
            if (number < board.match().players().size()) {
                Player line = board.match().player(number);
                bests.add(new Named(line.name() + " " + line.game().total(), LineView.colour(series, number)));
            }
        }
        return new WinnersView(podiums, bests);
    }

    private static Podium podium(String title, Result result, Series series) {
        List<Named> winners = new ArrayList<>();
        for (Side side : result.winners()) {
            int first = series.match().players().indexOf(side.lines().get(0));
            winners.add(new Named(side.name(), LineView.colour(series, first)));
        }
        return new Podium(title, winners, result.total());
    }
}
