package alley.app.web.competitions.league;

import alley.app.competitions.Opened;
import alley.app.competitions.league.Workings;
import alley.app.competitions.rules.Setting;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.competitions.sheet.HighsView;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.league.LeagueStandings;
import alley.competition.league.Letterhead;
import alley.competition.league.Recap;
import alley.competition.league.TeamGame;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out a league's standings sheet. */
public record LeagueSheet(Opened opened, LeagueStandings standings, Page page) {
    private static final int TOP_SCORES = 3;
    private static final int NIGHTS_AHEAD = 2;

    /**
     * The body of the sheet.
     *
     * @param tables the standings of each division
     * @param remarks the certification, and who won the roll-off
     */
    public record View(
            List<String> remarks,
            List<Figures.Titled> tables,
            String notices,
            Optional<Figures> results,
            Optional<Figures> lanes,
            List<HighsView> topScores,
            List<HighsView> highs,
            List<Figures> rosters) {}

    View view() {
        Letterhead head = standings.rules().letterhead();
        List<String> remarks = new ArrayList<>();
        if (!head.certification().isEmpty()) {
            remarks.add(page.t("common.in-file", Setting.CERTIFICATION.label(), head.certification()));
        }
        if (standings.champion().isTeam()) {
            remarks.add(page.t("league.champion", opened.labels().of(standings.champion())));
        }
        List<HighsView> top = Stream.of(false, true)
                .filter(series -> !standings.topScores(series, TOP_SCORES).isEmpty())
                .map(series -> HighsView.of(
                        page.t(series ? "league.highs.SERIES" : "league.highs.GAME"),
                        standings.topScores(series, TOP_SCORES),
                        opened.labels()))
                .toList();
        int next = standings.week() + 1;
        return new View(
                remarks,
                new TeamTables(opened, standings, page).all(),
                head.notices(),
                results(),
                new LaneGrid(opened, page).of(next, next + NIGHTS_AHEAD - 1, next),
                top,
                HighsView.of(standings, opened.labels(), page),
                new RosterTables(opened, standings, page).all());
    }

    /** That week's recaps, a match at a time. */
    static List<List<Recap>> matches(LeagueStandings standings) {
        Function<Recap, Set<TeamId>> teams =
                recap -> new HashSet<>(List.of(recap.card().team(), recap.card().opponent()));
        return List.copyOf(standings.recaps().stream()
                .collect(Collectors.groupingBy(teams, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private Optional<Figures> results() {
        List<Figure> head =
                new ArrayList<>(List.of(Figure.text(page.t("desk.lane")).wide(), Figure.text(page.t("desk.team"))));
        IntStream.rangeClosed(1, standings.rules().games()).forEach(game -> head.add(Figure.number(game)));
        head.addAll(List.of(Figure.number(page.t("board.total")), Figure.number(page.t("league.points"))));
        List<List<Figures.Entry>> matches = matches(standings).stream()
                .map(match -> match.stream().map(this::result).toList())
                .toList();
        return matches.isEmpty() ? Optional.empty() : Optional.of(new Figures("results", head, matches));
    }

    private Figures.Entry result(Recap recap) {
        Card card = recap.card();
        List<Figure> cells = new ArrayList<>();
        cells.add(Figure.text(card.lane() == 0 ? "" : card.lane()).wide());
        cells.add(Figure.name(opened.labels().numbered(card.team()))
                .small(card.opponent().isTeam() ? "" : page.t("league.bye")));
        for (TeamGame game : recap.games()) {
            cells.add(
                    game.isBowled()
                            ? Figure.number(game.total())
                            : Figure.number("")
                                    .small(page.t("league.state." + game.state().name())));
        }
        cells.add(Figure.number(recap.total()));
        cells.add(Figure.number(Workings.points(recap.points()))
                .why(new Workings(standings.rules(), opened.labels(), page.language()).of(recap.awards()))
                .strong());
        return new Figures.Entry("", cells);
    }
}
