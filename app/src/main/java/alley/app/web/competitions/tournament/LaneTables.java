package alley.app.web.competitions.tournament;

import alley.app.competitions.Opened;
import alley.app.competitions.tournament.Squads;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.tournament.Squad;
import alley.competition.tournament.Tournament;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Who bowls where in each game of a tournament's squads. */
record LaneTables(Opened opened, Page page) {
    /** Those of one squad, or with 0 of every squad that has lanes. */
    List<Figures.Titled> all(int only) {
        List<Figures.Titled> tables = new ArrayList<>();
        for (int week : Squad.all(opened.competition()).keySet()) {
            if ((only == 0 || only == week)
                    && !Squads.lanesInUse(opened.competition().week(week)).isEmpty()) {
                String day = opened.competition()
                        .date(week)
                        .map(date -> " · " + page.day(date))
                        .orElse("");
                tables.add(new Figures.Titled(page.say(opened.labels().week(week)) + day, table(week)));
            }
        }
        return tables;
    }

    private Figures table(int week) {
        Tournament rules = Tournament.of(opened.competition(), week);
        Standings before = opened.season().standings(week - 1);
        List<Figure> head =
                new ArrayList<>(List.of(Figure.text(page.t("desk.name")), Figure.number(page.t("league.hdcp"))));
        boolean moves = rules.squad().orElseThrow().moves().right() > 0;
        IntStream.rangeClosed(1, moves ? rules.games() : 1)
                .forEach(game -> head.add(Figure.number(moves ? page.t("board.game", game) : page.t("desk.lane"))));
        List<Figures.Entry> rows = new ArrayList<>();
        for (Card card : opened.competition().week(week)) {
            for (Line line : card.lines()) {
                List<Figure> cells = new ArrayList<>(List.of(
                        Figure.name(opened.labels().of(line.bowler()))
                                .small(opened.competition().sitting(week).teamOf(line.bowler())),
                        Figure.number(before.starter(line.bowler(), List.of()).handicap())));
                lanesOf(card)
                        .forEach(lane ->
                                cells.add(Figure.number(lane == 0 ? "–" : lane).strong()));
                rows.add(new Figures.Entry("", cells));
            }
        }
        rows.sort(Comparator.comparing(row -> row.cells().get(0).text()));
        return Figures.of("", head, rows);
    }

    /** A card's lane in each game, or its one lane if nobody moves. */
    List<Integer> lanesOf(Card card) {
        Tournament rules = Tournament.of(opened.competition(), card.week());
        Squad.Moves moves = rules.squad().orElseThrow().moves();
        List<Integer> inUse = Squads.lanesInUse(opened.competition().week(card.week()));
        return IntStream.rangeClosed(1, moves.right() > 0 ? rules.games() : 1)
                .mapToObj(game -> moves.laneIn(game, card.lane(), inUse))
                .toList();
    }
}
