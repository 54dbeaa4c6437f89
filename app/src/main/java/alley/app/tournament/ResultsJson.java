package alley.app.tournament;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.competition.money.Pot;
import alley.competition.money.PrizeRounding;
import alley.competition.sidegames.SideGameResult;
import alley.competition.tournament.EventAwards;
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
        List<BowlerJson> bowlers,
        List<StandingJson> standings,
        List<AwardJson> awards,
        List<CutJson> cuts,
        List<PotJson> pots) {
    public record BowlerJson(String bowler, int handicap) {}

    public record StandingJson(
            String event,
            @Nullable String division,
            int place,
            String entry,
            int scratchPins,
            int totalPins,
            long prize) {}

    public record AwardJson(String event, @Nullable String division, String award, String entry) {}

    public record CutJson(
            String event, int game, int alive, @Nullable Integer cut) {}

    /** What each bowler has won of a pot, once that is decided. */
    public record PotJson(
            String name,
            long fees,
            long added,
            long carried,
            long refunds,
            long undecided,
            long house,
            Map<String, Long> prizes) {}

    public static ResultsJson of(CompetitionSnapshot snapshot) {
        TournamentStandings standings = TournamentStandings.now(snapshot.results());
        Labels labels = snapshot.labels();
        ResultsJson json = new ResultsJson(
                standings.bowlers().stream()
                        .map(row -> new BowlerJson(
                                labels.of(row.bowler()), row.next().handicap()))
                        .toList(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
        for (EventTable table : standings.tables()) {
            String event = table.event().name();
            table.rows()
                    .forEach(row -> json.standings.add(new StandingJson(
                            event,
                            StandingsJson.orNull(row.division()),
                            row.place(),
                            TournamentModule.nameOf(row, labels),
                            row.pins().scratch(),
                            row.total(),
                            row.prize())));
            EventAwards.of(table)
                    .forEach(won -> json.awards.add(new AwardJson(
                            event,
                            StandingsJson.orNull(won.winner().division()),
                            won.award().name().toLowerCase(Locale.ROOT),
                            TournamentModule.nameOf(won.winner(), labels))));
            json.add(table.pot(), labels);
        }
        for (SideGameResult side : snapshot.results().sideGames(1)) {
            json.addEliminator(side, standings.rules(), labels);
            json.add(side.pot(), labels);
        }
        return json;
    }

    private void addEliminator(SideGameResult side, Tournament rules, Labels labels) {
        String name = side.side().name();
        side.cuts()
                .forEach(cut -> cuts.add(new CutJson(
                        name,
                        cut.game(),
                        cut.alive(),
                        cut.cut().isEmpty() ? null : cut.cut().getAsInt())));
        if (side.cuts().size() == rules.gamesIn(rules.event(side.side().event()).orElseThrow())) {
            side.tables()
                    .get(0)
                    .rows()
                    .forEach(row -> standings.add(new StandingJson(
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
            pots.add(new PotJson(
                    pot.name(),
                    pot.paidIn(),
                    pot.added(),
                    pot.carried(),
                    PrizeRounding.sum(pot.refunds().values()),
                    pot.undecided(),
                    pot.house(),
                    prizes));
        }
    }
}
