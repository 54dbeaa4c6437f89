package alley.app.web.competitions.tournament;

import alley.app.competitions.Opened;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Result;
import alley.competition.tournament.TournamentStandings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One bowler's lanes and places in a tournament. For nobody it has only the ways to the rest. */
public record OwnView(List<Figures.Titled> tables, List<FormatPages.Link> links) {
    static OwnView of(Opened opened, BowlerId bowler, Page page) {
        String path = CompetitionRoutes.path(opened.id());
        List<FormatPages.Link> links = new ArrayList<>(List.of(
                new FormatPages.Link(page.t("tournament.leaderboard"), path + "/tv"),
                new FormatPages.Link(page.t("league.lane-assignments"), path + "/lanes")));
        links.addAll(
                opened.competition().published() > 0
                        ? List.of(new FormatPages.Link(page.t("league.standings"), path))
                        : List.of());
        List<Figures.Titled> tables = new ArrayList<>();
        if (bowler.isSomebody()) {
            tables.add(new Figures.Titled(
                    page.t("web.lanes"), Figures.of("own-lanes", List.of(), lanes(opened, bowler, page))));
            tables.add(new Figures.Titled(
                    page.t("league.place"), Figures.of("own-places", List.of(), places(opened, bowler, page))));
            tables.removeIf(table -> table.table().groups().get(0).isEmpty());
        }
        return new OwnView(tables, links);
    }

    private static List<Figures.Entry> lanes(Opened opened, BowlerId bowler, Page page) {
        return opened.competition()
                .cards()
                .filter(card -> card.names(bowler) && card.lane() > 0)
                .map(card -> Figures.Entry.of(
                        Figure.name(page.say(opened.labels().week(card.week()))),
                        Figure.words(page.t(
                                        "board.lane",
                                        new LaneTables(opened, page)
                                                .lanesOf(card).stream()
                                                        .map(String::valueOf)
                                                        .collect(Collectors.joining(" → "))))
                                .strong()))
                .toList();
    }

    private static List<Figures.Entry> places(Opened opened, BowlerId bowler, Page page) {
        TournamentStandings standings = TournamentStandings.now(opened.season());
        List<Figures.Entry> rows = new ArrayList<>();
        for (EventTable table : standings.tables()) {
            Optional<Chase> chase = Chase.of(table, standings);
            for (Result row : table.rows()) {
                if (row.attempt().bowlers().contains(bowler)
                        && (table.isOver() || row.reached().equals(table.event().name()))) {
                    long field = table.rows().stream()
                            .filter(other -> other.division().equals(row.division()))
                            .count();
                    rows.add(Figures.Entry.of(
                            Figure.name((table.event().name() + " " + row.division()).strip())
                                    .small(chase.map(cut -> cut.needs(row, page))
                                            .orElse("")),
                            Figure.number(page.t("tournament.place-of", row.place(), field))
                                    .strong(),
                            Figure.number(row.total())));
                }
            }
        }
        return rows;
    }
}
