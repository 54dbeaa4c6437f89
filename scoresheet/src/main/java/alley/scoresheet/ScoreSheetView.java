package alley.scoresheet;

import alley.bowling.Match;
import alley.bowling.Team;
import alley.bowling.series.MatchWinners;
import alley.bowling.series.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The score sheet of a series' latest game.
 *
 * @param editable whether each frame is a button that opens the correction dialog
 * @param seriesResult the sentence that says who won the series, or empty while the series is undecided
 */
public record ScoreSheetView(
        List<PlayerLineView> lines, List<TeamView> teams, boolean editable, String totalWord, String seriesResult) {
    public record TeamView(String name, List<String> about, int total, boolean winner) {}

    public static ScoreSheetView of(Series series, boolean editable, Translations words) {
        Match match = series.match();
        Optional<MatchWinners> result = series.gameResult();
        List<PlayerLineView> lines = new ArrayList<>();
        for (int number = 0; number < match.players().size(); number++) {
            boolean winner = result.isPresent() && result.get().isWonBy(match.player(number));
            lines.add(PlayerLineView.of(series, number, winner, words));
        }
        List<TeamView> teams = new ArrayList<>();
        for (Team team : match.teams()) {
            List<String> about = new ArrayList<>();
            if (team.handicap() != 0) {
                about.add(words.handicap(team.handicap()));
            }
            if (series.gameNumber() > 1) {
                about.add(words.text("board.series", series.total(team)));
            }
            boolean winner = result.isPresent() && result.get().isWonBy(team);
            teams.add(new TeamView(team.name(), about, team.total(), winner));
        }
        String seriesResult = new Commentary(series, words).seriesResult().orElse("");
        return new ScoreSheetView(lines, teams, editable, words.text("board.total"), seriesResult);
    }
}
