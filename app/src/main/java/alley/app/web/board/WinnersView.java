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
        List<Podium> podiums = new ArrayList<>();
        String gameTitle = game.winners().size() > 1 ? "board.game-tied" : "board.game-winner";
        podiums.add(podium(game.contested() ? gameTitle : "board.game-over", game, series, words));
        series.result().ifPresent(result -> {
            String seriesTitle = result.winners().size() > 1 ? "board.series-tied" : "board.series-winner";
            podiums.add(podium(result.contested() ? seriesTitle : "board.series-total", result, series, words));
        });
        List<ColouredName> bests = new ArrayList<>();
        for (int number : bestLines) {
            if (number < board.match().players().size()) {
                Player line = board.match().player(number);
                String text = line.name() + " " + line.game().total();
                bests.add(new ColouredName(text, PlayerLineView.colour(series, number)));
            }
        }
        return new WinnersView(podiums, bests);
    }

    private static Podium podium(String titleKey, MatchWinners result, Series series, Translations words) {
        List<ColouredName> winners = new ArrayList<>();
        for (MatchCompetitor side : result.winners()) {
            int first = series.match().players().indexOf(side.lines().get(0));
            winners.add(new ColouredName(side.name(), PlayerLineView.colour(series, first)));
        }
        return new Podium(words.text(titleKey, series.gameNumber()), winners, result.total());
    }
}
