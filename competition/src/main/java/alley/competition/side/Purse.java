package alley.competition.side;

import alley.competition.figures.Ranking;
import alley.competition.money.Pot;
import alley.competition.money.Sharing;
import alley.competition.roster.BowlerId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gathers a side game's money while it is worked out. */
final class Purse {
    final Side side;
    final Entered entered;
    private final Sharing sharing;
    private final Map<BowlerId, Long> fees = new LinkedHashMap<>();
    private final Map<BowlerId, Long> refunds = new LinkedHashMap<>();
    private final Map<BowlerId, Long> prizes = new LinkedHashMap<>();
    private long undecided;

    /** Entries that a draw had no place for are refunded. */
    Purse(Side side, Entered entered, Sharing sharing) {
        this.side = side;
        this.entered = entered;
        this.sharing = sharing;
        entered.counts()
                .forEach(
                        (bowler, count) -> fees.put(bowler, count * side.stake().fee()));
        if (!side.kind().isDrawn()) {
            // Two bowlers who were merged may each have entered.
            entered.counts()
                    .forEach((bowler, count) ->
                            refunds.put(bowler, (count - 1) * side.stake().fee()));
            refunds.values().removeIf(amount -> amount == 0);
        }
        if (side.kind().isDrawn() && entered.draw().isPresent()) {
            entered.undrawn()
                    .forEach((bowler, count) ->
                            refunds.put(bowler, count * side.stake().fee()));
        }
    }

    /** What there is to play for. */
    long money() {
        return Sharing.sum(fees.values())
                - Sharing.sum(refunds.values())
                + side.stake().added();
    }

    /** Ranks rows, and gives each its prize if nobody's score is still to come. */
    SideResult.Table table(
            int game,
            List<SideResult.Placed> rows,
            Comparator<SideResult.Placed> order,
            List<BowlerId> waitingFor,
            List<Long> amounts) {
        List<SideResult.Placed> ranked = Ranking.of(rows, order, (row, place) -> row.at(place, 0));
        if (!waitingFor.isEmpty()) {
            hold(amounts);
            return new SideResult.Table(game, ranked, waitingFor);
        }
        List<Long> won =
                sharing.byPlace(ranked.stream().map(SideResult.Placed::place).toList(), amounts);
        return new SideResult.Table(
                game,
                IntStream.range(0, ranked.size())
                        .mapToObj(at -> ranked.get(at).at(ranked.get(at).place(), won.get(at)))
                        .toList(),
                waitingFor);
    }

    void hold(List<Long> amounts) {
        undecided += Sharing.sum(amounts);
    }

    /** Pays each row's prize to its one bowler. */
    SideResult.Table pay(SideResult.Table table) {
        table.rows().forEach(row -> pay(row.bowlers(), row.prize()));
        return table;
    }

    void pay(List<BowlerId> bowlers, long prize) {
        if (prize > 0) {
            bowlers.forEach(bowler -> prizes.merge(bowler, sharing.share(prize, 1, bowlers.size()), Long::sum));
        }
    }

    /** Closes the purse of a side game that had so many pots. Until a draw, all of its money waits. */
    SideResult result(int pots, List<SideResult.Table> tables, List<Bracket> brackets, List<SideResult.Cut> cuts) {
        long added = entered.counts().isEmpty() ? 0 : side.stake().addedTo(pots);
        long waiting =
                side.kind().isDrawn() && entered.draw().isEmpty() ? Sharing.sum(fees.values()) + added : undecided;
        return new SideResult(
                side, entered, tables, brackets, cuts, new Pot(side.name(), fees, added, 0, prizes, refunds, waiting));
    }
}
