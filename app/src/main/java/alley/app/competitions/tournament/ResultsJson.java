package alley.app.competitions.tournament;

import alley.app.competitions.Opened;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.competition.money.Pot;
import alley.competition.money.Sharing;
import alley.competition.side.SideResult;
import alley.competition.tournament.Awards;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code alley tournament results --format json} prints. Prizes are in minor units, as the events stand. */
public record ResultsJson(
        List<Bowler> bowlers, List<Row> standings, List<Won> awards, List<Cut> cuts, List<Money> pots) {
    public record Bowler(String bowler, int handicap) {}

    public record Row(
            String event,
            @Nullable String division,
            int place,
            String entry,
            int scratchPins,
            int totalPins,
            long prize) {}

    public record Won(String event, @Nullable String division, String award, String entry) {}

    public record Cut(
            String event, int game, int alive, @Nullable Integer cut) {}

    /** What each bowler has won of a pot, once that is decided. */
    public record Money(
            String name,
            long fees,
            long added,
            long carried,
            long refunds,
            long undecided,
            long house,
            Map<String, Long> prizes) {}

    public static ResultsJson of(Opened opened) {
        TournamentStandings standings = TournamentStandings.now(opened.season());
        Labels labels = opened.labels();
        ResultsJson json = new ResultsJson(
                standings.bowlers().stream()
                        .map(row ->
                                new Bowler(labels.of(row.bowler()), row.next().handicap()))
                        .toList(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (EventTable table : standings.tables()) {
            String event = table.event().name();
            table.rows()
                    .forEach(row -> json.standings.add(new Row(
                            event,
                            StandingsJson.orNull(row.division()),
                            row.place(),
                            TournamentKind.nameOf(row, labels),
                            row.pins().scratch(),
                            row.total(),
                            row.prize())));
            Awards.of(table)
                    .forEach(won -> json.awards.add(new Won(
                            event,
                            StandingsJson.orNull(won.winner().division()),
                            won.award().name().toLowerCase(Locale.ROOT),
                            TournamentKind.nameOf(won.winner(), labels))));
            json.add(table.pot(), labels);
        }
        for (SideResult side : opened.season().sides(1)) {
            json.addEliminator(side, standings.rules(), labels);
            json.add(side.pot(), labels);
        }
        return json;
    }

    private void addEliminator(SideResult side, Tournament rules, Labels labels) {
        String name = side.side().name();
        side.cuts()
                .forEach(cut -> cuts.add(new Cut(
                        name,
                        cut.game(),
                        cut.alive(),
                        cut.cut().isEmpty() ? null : cut.cut().getAsInt())));
        if (side.cuts().size() == rules.gamesIn(rules.event(side.side().event()).orElseThrow())) {
            side.tables()
                    .get(0)
                    .rows()
                    .forEach(row -> standings.add(new Row(
                            name,
                            null,
                            row.place(),
                            labels.of(row.bowlers().get(0)),
                            row.scratch(),
                            row.total(),
                            row.prize())));
        }
    }

    private void add(Pot pot, Labels labels) {
        Map<String, Long> prizes = new LinkedHashMap<>();
        pot.prizes().forEach((bowler, amount) -> prizes.put(labels.of(bowler), amount));
        prizes.values().removeIf(amount -> amount == 0);
        if (!pot.isEmpty()) {
            pots.add(new Money(
                    pot.name(),
                    pot.paidIn(),
                    pot.added(),
                    pot.carried(),
                    Sharing.sum(pot.refunds().values()),
                    pot.undecided(),
                    pot.house(),
                    prizes));
        }
    }
}
