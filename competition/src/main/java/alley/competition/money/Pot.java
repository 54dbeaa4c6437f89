package alley.competition.money;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The money of one event or side game. What is left over, or short, is the house's.
 * @param carried what it takes over from the event before it, less what it leaves to the round after it
 * @param undecided the prizes that nobody has won yet
 */
public record Pot(
        String name,
        Map<BowlerId, Long> fees,
        long added,
        long carried,
        Map<BowlerId, Long> prizes,
        Map<BowlerId, Long> refunds,
        long undecided) {
    public long paidIn() {
        return PrizeRounding.sum(fees.values());
    }

    public long taken() {
        return paidIn() + added + carried;
    }

    public boolean isEmpty() {
        return paidIn() == 0 && added == 0 && carried == 0;
    }

    /** The same with what it has over left to a later round. */
    public Pot leavingTheRest() {
        return new Pot(name, fees, added, carried - Math.max(0, house()), prizes, refunds, undecided);
    }

    public long house() {
        return taken() - PrizeRounding.sum(prizes.values()) - PrizeRounding.sum(refunds.values()) - undecided;
    }

    /** Its lines in the book. */
    public List<LedgerLine> entries(int session) {
        List<LedgerLine> entries = new ArrayList<>();
        fees.forEach((bowler, amount) ->
                entries.add(LedgerLine.derived(LedgerLine.LineType.ENTRY_FEE, session, bowler, amount, name)));
        refunds.forEach((bowler, amount) ->
                entries.add(LedgerLine.derived(LedgerLine.LineType.REFUND, session, bowler, amount, name)));
        prizes.forEach((bowler, amount) ->
                entries.add(LedgerLine.derived(LedgerLine.LineType.PRIZE, session, bowler, amount, name)));
        return entries;
    }
}
