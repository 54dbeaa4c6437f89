package alley.competition.money;

import alley.competition.money.LedgerLine.LineType;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The money of one event or side game. The house keeps any surplus and covers any shortfall.
 *
 * @param carried the money taken over from the previous event, less the money left to the next round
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

    /** Returns the pot with its surplus passed on to a later round instead of to the house. */
    public Pot leavingTheRest() {
        return new Pot(name, fees, added, carried - Math.max(0, house()), prizes, refunds, undecided);
    }

    public long house() {
        return taken() - PrizeRounding.sum(prizes.values()) - PrizeRounding.sum(refunds.values()) - undecided;
    }

    public List<LedgerLine> entries(int session) {
        List<LedgerLine> lines = new ArrayList<>();
        fees.forEach((bowler, fee) -> lines.add(LedgerLine.derived(LineType.ENTRY_FEE, session, bowler, fee, name)));
        refunds.forEach((bowler, back) -> lines.add(LedgerLine.derived(LineType.REFUND, session, bowler, back, name)));
        prizes.forEach((bowler, prize) -> lines.add(LedgerLine.derived(LineType.PRIZE, session, bowler, prize, name)));
        return lines;
    }
}
