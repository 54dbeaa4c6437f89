package alley.app.web.board;

import alley.app.lanes.Scoreboard;
import alley.bowling.Player;
import alley.bowling.series.MatchCompetitor;
import alley.bowling.series.MatchWinners;
import alley.bowling.series.Series;
import alley.scoresheet.PlayerLineView;
import alley.scoresheet.Translations;
import java.util.ArrayList;
import java.util.List;

/** The winners of a finished game and of its series, and the bowlers who set a personal best. */
public record WinnersView(List<Podium> podiums, List<ColouredName> personalBests) {
    public record Podium(String title, List<ColouredName> winners, int total) {}

    /** A name to show, with the CSS class of its colour. */
    public record ColouredName(String text, String colour) {}

    static WinnersView of(Scoreboard board, MatchWinners game, List<Integer> bestLines, Translations words) {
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
        List<ColouredName> bests = new ArrayList<>();
        for (int number : bestLines) {
            if (number < board.match().players().size()) {
                Player line = board.match().player(number);
                bests.add(new ColouredName(
                        line.name() + " " + line.game().total(), PlayerLineView.colour(series, number)));
            }
        }
        return new WinnersView(podiums, bests);
    }

    private static Podium podium(String title, MatchWinners result, Series series) {
        List<ColouredName> winners = new ArrayList<>();
        for (MatchCompetitor side : result.winners()) {
            int first = series.match().players().indexOf(side.lines().get(0));
            winners.add(new ColouredName(side.name(), PlayerLineView.colour(series, first)));
        }
        return new Podium(title, winners, result.total());
    }
}
