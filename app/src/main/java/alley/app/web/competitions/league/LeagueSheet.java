package alley.app.web.competitions.league;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import alley.app.competitions.Opened;
import alley.app.competitions.league.Workings;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.competitions.sheet.HighsView;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.figures.BowlerStanding;
import alley.competition.figures.Starter;
import alley.competition.league.Award;
import alley.competition.league.Fixtures;
import alley.competition.league.LeagueStandings;
import alley.competition.league.Pairing;
import alley.competition.league.Recap;
import alley.competition.league.TeamGame;
import alley.competition.league.TeamSeason;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out a league's standings sheet. */
record LeagueSheet(Opened opened, LeagueStandings standings, Page page) {
    LeaguePages.Sheet view() {
        int next = standings.week() + 1;
        String since = standings.pointsSince() > 1 ? page.t("league.since", standings.pointsSince()) : "";
        String nextDate =
                Fixtures.date(opened.competition(), next).map(page::day).orElse("");
        return new LeaguePages.Sheet(
                since,
                table(),
                results(),
                nextDate,
                nextWeek(next),
                HighsView.of(standings, opened.labels(), page),
                rosters());
    }

    /** That week's recaps, a match at a time. */
    static List<List<Recap>> matches(LeagueStandings standings) {
        Function<Recap, Set<TeamId>> teams =
                recap -> new HashSet<>(List.of(recap.card().team(), recap.card().opponent()));
        return List.copyOf(standings.recaps().stream()
                .collect(groupingBy(teams, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private Figure heading(String key) {
        return Figure.number(page.t(key));
    }

    private Figures table() {
        Workings why = new Workings(standings.rules(), opened.labels(), page.language());
        List<Figures.Entry> rows = new ArrayList<>();
        for (TeamSeason team : standings.teams()) {
            List<Award> awards = standings.recaps().stream()
                    .filter(recap -> recap.card().team().equals(team.team()))
                    .flatMap(recap -> recap.awards().stream())
                    .toList();
            rows.add(Figures.Entry.of(
                    Figure.text(team.place()),
                    Figure.name(opened.labels().of(team.team())).strong(),
                    Figure.number(Workings.points(team.points()))
                            .why(why.of(team))
                            .strong(),
                    Figure.number(Workings.points(team.pointsIn(standings.week())))
                            .why(why.of(awards)),
                    Figure.number(team.totalPins()),
                    Figure.number(team.scratchPins()).wide(),
                    Figure.number(team.bests().game()).wide(),
                    Figure.number(team.bests().series()).wide()));
        }
        return Figures.of(
                "standings",
                List.of(
                        Figure.text("#"),
                        Figure.text(page.t("desk.team")),
                        heading("league.points"),
                        heading("league.this-week"),
                        heading("league.total-pins"),
                        heading("league.scratch-pins").wide(),
                        heading("stats.high").wide(),
                        heading("stats.high-series").wide()),
                rows);
    }

    private Optional<Figures> results() {
        List<Figure> head =
                new ArrayList<>(List.of(Figure.text(page.t("desk.lane")).wide(), Figure.text(page.t("desk.team"))));
        IntStream.rangeClosed(1, standings.rules().games()).forEach(game -> head.add(Figure.number(game)));
        head.addAll(List.of(heading("board.total"), heading("league.points")));
        List<List<Figures.Entry>> matches = matches(standings).stream()
                .map(match -> match.stream().map(this::result).toList())
                .toList();
        return matches.isEmpty() ? Optional.empty() : Optional.of(new Figures("results", head, matches));
    }

    private Figures.Entry result(Recap recap) {
        Card card = recap.card();
        List<Figure> cells = new ArrayList<>();
        cells.add(Figure.text(card.lane() == 0 ? "" : card.lane()).wide());
        cells.add(Figure.name(opened.labels().of(card.team()))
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

    private Optional<Figures> nextWeek(int week) {
        List<Figures.Entry> rows = new ArrayList<>();
        for (Pairing pairing : Pairing.of(opened.season().cards(week))) {
            String opponent =
                    pairing.opponent().isTeam() ? opened.labels().of(pairing.opponent()) : page.t("league.bye");
            rows.add(Figures.Entry.of(
                    Figure.text(pairing.lane() > 0 ? pairing.lane() + "–" + (pairing.lane() + 1) : ""),
                    Figure.name(opened.labels().of(pairing.team())),
                    Figure.name(opponent)));
        }
        return rows.isEmpty() ? Optional.empty() : Optional.of(Figures.of("", List.of(), rows));
    }

    /** The bowlers of each team, and then the substitutes. */
    private List<Figures> rosters() {
        Workings why = new Workings(standings.nextRules(), opened.labels(), page.language());
        Map<TeamId, List<Figures.Entry>> teams = new LinkedHashMap<>();
        Map<BowlerId, Membership> nextWeek = opened.competition().rosterIn(standings.week() + 1);
        Function<BowlerStanding, Membership> membership =
                bowler -> nextWeek.getOrDefault(bowler.bowler(), bowler.membership());
        for (BowlerStanding bowler : standings.bowlers().stream()
                .sorted(comparing(each -> !membership.apply(each).team().isTeam()))
                .toList()) {
            String name = opened.labels().of(bowler.bowler());
            Starter next = bowler.next();
            teams.computeIfAbsent(membership.apply(bowler).team(), team -> new ArrayList<>())
                    .add(new Figures.Entry(
                            name,
                            List.of(
                                    Figure.name(name)
                                            .small(membership.apply(bowler).left() ? page.t("league.left") : ""),
                                    Figure.of(next.average()).why(why.of(next.average())),
                                    Figure.number(next.handicap()).why(why.handicap(next)),
                                    Figure.number(bowler.season().pins()),
                                    Figure.number(bowler.season().games()))));
        }
        List<Figures> tables = new ArrayList<>();
        teams.forEach((team, rows) -> {
            Figure name = Figure.text(team.isTeam() ? opened.labels().of(team) : page.t("league.substitutes"));
            tables.add(Figures.of(
                    "",
                    List.of(
                            name,
                            heading("league.avg"),
                            heading("league.hdcp"),
                            heading("league.pins"),
                            heading("league.gms")),
                    rows));
        });
        return tables;
    }
}
