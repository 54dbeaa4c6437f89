package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.games.Series;
import alley.app.records.OddsText;
import alley.app.text.Language;
import alley.bowling.Match;
import alley.bowling.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The lines under a board: teams, the series, and the result. */
final class Totals {
    private Totals() {}

    static List<String> of(Series series, Language language) {
        Match match = series.match();
        List<String> lines = new ArrayList<>();
        for (Team team : match.teams()) {
            lines.add(language.text(
                    "play.team",
                    team.name(),
                    team.total(),
                    team.leadOff().name(),
                    team.anchorman().name()));
        }
        if (series.gameNumber() > 1) {
            Stream<String> teams = match.teams().stream().map(team -> team.name() + " " + series.total(team));
            Stream<String> players = match.lineUp().stream()
                    .filter(player -> !player.isBaker())
                    .map(player -> player.name() + " " + series.total(player));
            lines.add(language.text(
                    "play.series",
                    series.gameNumber(),
                    Stream.concat(teams, players).collect(joining(", "))));
        }
        OddsText.need(match, language).ifPresent(lines::add);
        if (match.isComplete()) {
            lines.add(series.result(language));
        }
        return lines;
    }
}
