package alley.app.tournament.ui;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.tournament.SquadEditor;
import alley.app.web.http.Page;
import alley.competition.cards.Card;
import alley.competition.cards.CardLine;
import alley.competition.core.Competition;
import alley.competition.core.Standings;
import alley.competition.roster.BowlerId;
import alley.competition.tournament.Squad;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Lays out who bowls where in each game of a tournament's squads. */
record LaneTables(CompetitionSnapshot snapshot, Page page) {
    private record BowlerLanes(BowlerId bowler, List<Integer> lanes) {}

    /** Returns the table of the squad numbered {@code only}, or for 0 the tables of all squads that have lanes. */
    List<TitledTable> all(int only) {
        List<TitledTable> tables = new ArrayList<>();
        Competition competition = snapshot.competition();
        for (int squad : Squad.all(competition).keySet()) {
            List<Integer> inUse = SquadEditor.lanesInUse(competition.cardsOf(squad));
            if ((only == 0 || only == squad) && !inUse.isEmpty()) {
                Optional<LocalDate> date = competition.date(squad);
                String day = date.isPresent() ? " · " + page.day(date.get()) : "";
                tables.add(new TitledTable(page.say(snapshot.labels().session(squad)) + day, table(squad)));
            }
        }
        return tables;
    }

    private Table<?> table(int squad) {
        List<BowlerLanes> rows = new ArrayList<>();
        for (Card card : snapshot.competition().cardsOf(squad)) {
            for (CardLine line : card.lines()) {
                rows.add(new BowlerLanes(line.bowler(), lanesOf(card)));
            }
        }
        rows.sort(Comparator.comparing(row -> snapshot.nameOf(row.bowler())));
        int games = snapshot.competition().cardRules(squad).games();
        Standings before = snapshot.results().standings(squad - 1);
        boolean moves =
                Squad.in(snapshot.competition(), squad).orElseThrow().moves().right() > 0;
        Table<BowlerLanes> table = Table.of(rows);
        table.name("desk.name", row -> snapshot.nameOf(row.bowler()))
                .note(row -> snapshot.competition().details(squad).teamOf(row.bowler()));
        table.number(
                "league.hdcp",
                row -> before.averageAndHandicap(row.bowler(), List.of()).handicap());
        for (int game : IntStream.range(0, moves ? games : 1).toArray()) {
            Message heading = moves ? Message.of("board.game", game + 1) : Message.of("desk.lane");
            Function<BowlerLanes, Integer> lane = row -> row.lanes().get(game);
            table.number(heading, lane.andThen(number -> number == 0 ? "–" : number))
                    .strong();
        }
        return table;
    }

    /** Returns a card's lane in each game, or its only lane if the squad does not move. */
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
