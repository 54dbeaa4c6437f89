package alley.app.tournament.ui;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.tournament.SquadEditor;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.core.Standings;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Squad;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Who bowls where in each game of a tournament's squads. */
record LaneTables(CompetitionSnapshot snapshot, Page page) {
    private record BowlerLanes(BowlerId bowler, List<Integer> lanes) {}

    /** Those of one squad, or with 0 of every squad that has lanes. */
    List<TitledTable> all(int only) {
        List<TitledTable> tables = new ArrayList<>();
        for (int session : Squad.all(snapshot.competition()).keySet()) {
            if ((only == 0 || only == session)
                    && !SquadEditor.lanesInUse(snapshot.competition().cardsOf(session))
                            .isEmpty()) {
                String day = snapshot.competition()
                        .date(session)
                        .map(date -> " · " + page.day(date))
                        .orElse("");
                tables.add(new TitledTable(page.say(snapshot.labels().session(session)) + day, table(session)));
            }
        }
        return tables;
    }

    private Table<?> table(int session) {
        List<BowlerLanes> rows = new ArrayList<>();
        for (Card card : snapshot.competition().cardsOf(session)) {
            for (CardLine line : card.lines()) {
                rows.add(new BowlerLanes(line.bowler(), lanesOf(card)));
            }
        }
        rows.sort(Comparator.comparing(row -> snapshot.nameOf(row.bowler())));
        int games = snapshot.competition().cardRules(session).games();
        Standings before = snapshot.results().standings(session - 1);
        boolean moves =
                Squad.in(snapshot.competition(), session).orElseThrow().moves().right() > 0;
        Table<BowlerLanes> table = Table.of(rows);
        table.name("desk.name", row -> snapshot.nameOf(row.bowler()))
                .note(row -> snapshot.competition().details(session).teamOf(row.bowler()));
        table.number(
                "league.hdcp",
                row -> before.averageAndHandicap(row.bowler(), List.of()).handicap());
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
        int games = snapshot.competition().cardRules(card.session()).games();
        Squad.LaneMoves moves =
                Squad.in(snapshot.competition(), card.session()).orElseThrow().moves();
        List<Integer> inUse = SquadEditor.lanesInUse(snapshot.competition().cardsOf(card.session()));
        return IntStream.rangeClosed(1, moves.right() > 0 ? games : 1)
                .mapToObj(game -> moves.laneIn(game, card.lane(), inUse))
                .toList();
    }
}
