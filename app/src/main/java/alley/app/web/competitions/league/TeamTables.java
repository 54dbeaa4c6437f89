package alley.app.web.competitions.league;

import alley.app.competitions.Opened;
import alley.app.competitions.league.Workings;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.league.Award;
import alley.competition.league.League;
import alley.competition.league.LeagueStandings;
import alley.competition.league.TeamSeason;
import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The standings of a league's teams, a table for each division. */
record TeamTables(Opened opened, LeagueStandings standings, Page page) {
    List<Figures.Titled> all() {
        String since = standings.pointsSince() > 1 ? " (" + page.t("league.since", standings.pointsSince()) + ")" : "";
        List<Figures.Titled> tables = new ArrayList<>();
        standings.divisions().forEach((name, teams) -> {
            Figures table = Figures.of(
                    tables.isEmpty() ? "standings" : "",
                    head(),
                    teams.stream().map(team -> row(team, teams)).toList());
            tables.add(new Figures.Titled((name.isEmpty() ? page.t("league.standings") : name) + since, table));
        });
        return tables;
    }

    /** How many parts a split season has, or 0. A split just before the roll-off begins none. */
    private int parts() {
        League rules = standings.rules();
        int splits = (int) rules.splitAfter().stream()
                .filter(week -> !rules.rollOffs().contains(week + 1))
                .count();
        return splits == 0 ? 0 : Math.max(splits + 1, standings.parts().size());
    }

    private List<Figure> head() {
        List<Figure> head = new ArrayList<>(List.of(
                Figure.text("#"),
                Figure.text(page.t("desk.team")),
                heading("league.points"),
                heading("league.lost"),
                heading("league.this-week")));
        IntStream.rangeClosed(1, parts())
                .forEach(part ->
                        head.add(Figure.number(page.t("league.part", part)).wide()));
        if (parts() > 0) {
            head.add(heading("league.year-to-date").wide());
        }
        head.addAll(List.of(
                heading("league.percent-won").wide(),
                heading("league.games-won").wide(),
                heading("league.total-pins")));
        Stream.of("league.scratch-pins", "stats.high", "stats.high-series")
                .forEach(key -> head.add(heading(key).wide()));
        return head;
    }

    private Figures.Entry row(TeamSeason team, List<TeamSeason> division) {
        Workings why = new Workings(standings.rules(), opened.labels(), page.language());
        List<Award> awards = standings.recaps().stream()
                .filter(recap -> recap.card().team().equals(team.team()))
                .flatMap(recap -> recap.awards().stream())
                .toList();
        List<Figure> cells = new ArrayList<>(List.of(
                Figure.text(team.place()),
                Figure.name(opened.labels().numbered(team.team())).strong(),
                points(team.points()).why(why.of(team)).strong(),
                points(team.pointsLost())
                        .why(page.t(
                                "league.why.lost", Workings.points(team.offered()), Workings.points(team.points()))),
                points(team.pointsIn(standings.week())).why(why.of(awards))));
        IntStream.range(0, parts())
                .forEach(part -> cells.add(part(team.team(), part, division).wide()));
        if (parts() > 0) {
            cells.add(points(team.seasonPoints()).wide());
        }
        cells.add(Figure.number(team.percentWon())
                .why(page.t(
                        "stats.of",
                        Workings.points(team.seasonPoints()),
                        Workings.points(team.tally().offered())))
                .wide());
        cells.add(Figure.number(Workings.points(team.tally().gamesWon()) + "–"
                        + Workings.points(team.tally().gamesLost()))
                .wide());
        cells.add(Figure.number(team.totalPins()));
        Stream.of(team.scratchPins(), team.bests().game(), team.bests().series())
                .forEach(pins -> cells.add(Figure.number(pins).wide()));
        return new Figures.Entry("", cells);
    }

    /** Its points in a part, with its place in its division. */
    private Figure part(TeamId team, int part, List<TeamSeason> division) {
        List<TeamSeason> table =
                part < standings.parts().size() ? standings.parts().get(part) : List.of();
        for (TeamSeason own : table) {
            if (own.team().equals(team)) {
                long ahead = table.stream()
                        .filter(other -> other.place() < own.place()
                                && division.stream()
                                        .anyMatch(each -> each.team().equals(other.team())))
                        .count();
                return points(own.points()).small("#" + (ahead + 1));
            }
        }
        return points(0);
    }

    private static Figure points(double points) {
        return Figure.number(Workings.points(points));
    }

    private Figure heading(String key) {
        return Figure.number(page.t(key));
    }
}
