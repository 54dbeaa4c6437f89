package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.records.OddsText;
import alley.app.text.Language;
import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Team;
import alley.bowling.series.Series;
import alley.scoresheet.Commentary;
import java.util.ArrayList;
import java.util.List;

/** Writes the lines below a scoreboard: team totals, series totals and the result. */
final class ScoreboardFooter {
    private ScoreboardFooter() {}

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
        List<String> totals = new ArrayList<>(match.teams().stream()
                .map(team -> team.name() + " " + series.total(team))
                .toList());
        for (int number = 0; number < match.players().size(); number++) {
            Player player = match.player(number);
            if (!player.hasLeft() && !player.isBaker()) {
                totals.add(player.name() + " " + series.total(number));
            }
            if (!player.replaced().isEmpty() && !player.isBaker()) {
                lines.add(language.text(
                        "board.took-over",
                        player.name(),
                        player.replaced().stream().map(Bowler::name).collect(joining(", "))));
            }
        }
        if (series.gameNumber() > 1) {
            lines.add(language.text("play.series", series.gameNumber(), String.join(", ", totals)));
        }
        OddsText.need(match, language).ifPresent(lines::add);
        if (match.isComplete()) {
            Commentary said = new Commentary(series, language.words());
            lines.add(said.status());
            said.seriesResult().ifPresent(lines::add);
        }
        return lines;
    }
}
