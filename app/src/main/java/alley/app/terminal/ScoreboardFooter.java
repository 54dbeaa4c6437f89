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
import java.util.stream.Stream;

/** Writes the lines below a scoreboard: team totals, series totals and the result. */
final class ScoreboardFooter {
    private ScoreboardFooter() {}

    static List<String> of(Series series, Language language) {
        Match match = series.match();
        List<String> lines = new ArrayList<>();
        List<String> totals = new ArrayList<>();
        for (Team team : match.teams()) {
            String leadOff = team.leadOff().name();
            String anchor = team.anchorman().name();
            lines.add(language.text("play.team", team.name(), team.total(), leadOff, anchor));
            totals.add(team.name() + " " + series.total(team));
        }
        for (int number = 0; number < match.players().size(); number++) {
            Player player = match.player(number);
            if (!player.hasLeft() && !player.isBaker()) {
                totals.add(player.name() + " " + series.total(number));
            }
            if (!player.replaced().isEmpty() && !player.isBaker()) {
                Stream<String> replaced = player.replaced().stream().map(Bowler::name);
                lines.add(language.text("board.took-over", player.name(), replaced.collect(joining(", "))));
            }
        }
        if (series.gameNumber() > 1) {
            lines.add(language.text("play.series", series.gameNumber(), String.join(", ", totals)));
        }
        OddsText.need(match, language).ifPresent(lines::add);
        if (match.isComplete()) {
            Commentary commentary = new Commentary(series, language.words());
            lines.add(commentary.status());
            commentary.seriesResult().ifPresent(lines::add);
        }
        return lines;
    }
}
