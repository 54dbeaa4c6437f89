package alley.app.tournament;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.words.Labels;
import alley.app.competitions.words.StandingsJson;
import alley.competition.figures.BowlerStanding;
import alley.competition.money.Pot;
import alley.competition.money.PrizeRounding;
import alley.competition.sidegames.SideGameResult;
import alley.competition.tournament.EntryResult;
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

    /** A pot's totals, and each bowler's prize from it once that is decided. */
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
                new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (BowlerStanding row : standings.bowlers()) {
            json.bowlers.add(new BowlerJson(labels.of(row.bowler()), row.next().handicap()));
        }
        for (EventTable table : standings.tables()) {
            json.addEvent(table, labels);
            json.add(table.pot(), labels);
        }
        for (SideGameResult side : snapshot.results().sideGames(1)) {
            json.addEliminator(side, standings.rules(), labels);
            json.add(side.pot(), labels);
        }
        return json;
    }

    private void addEvent(EventTable table, Labels labels) {
        String event = table.event().name();
        for (EntryResult row : table.rows()) {
            String division = StandingsJson.orNull(row.division());
            String entry = TournamentModule.nameOf(row, labels);
            int scratch = row.pins().scratch();
            standings.add(new StandingJson(event, division, row.place(), entry, scratch, row.total(), row.prize()));
        }
        EventAwards.of(table).forEach(won -> {
            String division = StandingsJson.orNull(won.winner().division());
            String award = won.award().name().toLowerCase(Locale.ROOT);
            awards.add(new AwardJson(event, division, award, TournamentModule.nameOf(won.winner(), labels)));
        });
    }

    private void addEliminator(SideGameResult side, Tournament rules, Labels labels) {
        String name = side.side().name();
        side.cuts().forEach(cut -> {
            Integer score = cut.cut().isEmpty() ? null : cut.cut().getAsInt();
            cuts.add(new CutJson(name, cut.game(), cut.alive(), score));
        });
        if (side.cuts().size() == rules.gamesIn(rules.event(side.side().event()).orElseThrow())) {
            side.tables().get(0).rows().forEach(row -> {
                String bowler = labels.of(row.bowlers().get(0));
                standings.add(
                        new StandingJson(name, null, row.place(), bowler, row.scratch(), row.total(), row.prize()));
            });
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
