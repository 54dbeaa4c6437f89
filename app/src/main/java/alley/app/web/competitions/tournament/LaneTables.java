package alley.app.web.competitions.tournament;

import alley.app.competitions.Opened;
import alley.app.competitions.tournament.Squads;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.cards.Line;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Squad;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Who bowls where in each game of a tournament's squads. */
record LaneTables(Opened opened, Page page) {
    private record BowlerLanes(BowlerId bowler, List<Integer> lanes) {}

    /** Those of one squad, or with 0 of every squad that has lanes. */
    List<TitledTable> all(int only) {
        List<TitledTable> tables = new ArrayList<>();
        for (int week : Squad.all(opened.competition()).keySet()) {
            if ((only == 0 || only == week)
                    && !Squads.lanesInUse(opened.competition().week(week)).isEmpty()) {
                String day = opened.competition()
                        .date(week)
                        .map(date -> " · " + page.day(date))
                        .orElse("");
                tables.add(new TitledTable(page.say(opened.labels().week(week)) + day, table(week)));
            }
        }
        return tables;
    }

    private Table<?> table(int week) {
        List<BowlerLanes> rows = new ArrayList<>();
        for (Card card : opened.competition().week(week)) {
            for (Line line : card.lines()) {
                rows.add(new BowlerLanes(line.bowler(), lanesOf(card)));
            }
        }
        rows.sort(Comparator.comparing(row -> opened.labels().of(row.bowler())));
        int games = opened.competition().cardRules(week).games();
        Standings before = opened.season().standings(week - 1);
        boolean moves =
                Squad.in(opened.competition(), week).orElseThrow().moves().right() > 0;
        Table<BowlerLanes> table = Table.of(rows);
        table.name("desk.name", row -> opened.labels().of(row.bowler()))
                .note(row -> opened.competition().sitting(week).teamOf(row.bowler()));
        table.number(
                "league.hdcp", row -> before.starter(row.bowler(), List.of()).handicap());
        for (int game : IntStream.range(0, moves ? games : 1).toArray()) {
            Message heading = moves ? Message.of("board.game", game + 1) : Message.of("desk.lane");
            table.number(
                            heading,
                            row -> row.lanes().get(game) == 0
                                    ? "–"
                                    : row.lanes().get(game))
                    .strong();
        }
        return table;
    }

    /** A card's lane in each game, or its one lane if nobody moves. */
    List<Integer> lanesOf(Card card) {
        int games = opened.competition().cardRules(card.week()).games();
        Squad.Moves moves =
                Squad.in(opened.competition(), card.week()).orElseThrow().moves();
        List<Integer> inUse = Squads.lanesInUse(opened.competition().week(card.week()));
        return IntStream.rangeClosed(1, moves.right() > 0 ? games : 1)
                .mapToObj(game -> moves.laneIn(game, card.lane(), inUse))
                .toList();
    }
}
