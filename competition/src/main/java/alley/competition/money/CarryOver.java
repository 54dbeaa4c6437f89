package alley.competition.money;

import alley.competition.roster.BowlerId;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The lines by which one season's book hands over to the next. A closing line and its opening line have the same id.
 *
 * @param closing for the old book, which they leave with no cash and no open account
 * @param opening for the new book
 */
public record CarryOver(List<LedgerLine> closing, List<LedgerLine> opening) {
    /**
     * Closes a book in a week.
     *
     * @param firstId the first of the ids for the lines, which neither book has used
     */
    public static CarryOver of(Statement book, int session, long firstId, String lastSeason, String nextSeason) {
        CarryOver lines = new CarryOver(new ArrayList<>(), new ArrayList<>());
        Map<BowlerId, Long> amounts = new LinkedHashMap<>();
        amounts.put(BowlerId.NOBODY, book.cash());
        book.accounts().forEach((bowler, account) -> amounts.put(bowler, account.owed()));
        amounts.values().removeIf(amount -> amount == 0);
        amounts.forEach((bowler, amount) -> {
            long id = firstId + lines.closing.size();
            boolean isCash = !bowler.isSomebody();
            lines.closing.add(new LedgerLine(
                    id,
                    isCash ? LedgerLine.LineType.CLOSING_CASH : LedgerLine.LineType.CLOSING_BALANCE,
                    session,
                    bowler,
                    amount,
                    nextSeason));
            lines.opening.add(new LedgerLine(
                    id,
                    isCash ? LedgerLine.LineType.OPENING_CASH : LedgerLine.LineType.OPENING_BALANCE,
                    0,
                    bowler,
                    amount,
                    lastSeason));
        });
        return lines;
    }

    /** Notes for the next season of the dues that this one has charged for a month, for its year, and for later years. */
    public static List<LedgerLine> duesCharged(Statement book, Ledger ledger, YearMonth month) {
        List<LedgerLine> all = new ArrayList<>(book.only(LedgerLine::isDues).entries());
        all.addAll(
                ledger.entries().stream().filter(LedgerLine::isDuesOfLastSeason).toList());
        List<LedgerLine> notes = new ArrayList<>();
        for (LedgerLine dues : all) {
            boolean stillHolds = dues.kind() == LedgerLine.LineType.YEARLY_DUES
                    ? Integer.parseInt(dues.note()) >= month.getYear()
                    : dues.note().equals(month.toString());
            if (stillHolds) {
                notes.add(new LedgerLine(notes.size() + 1L, dues.kind(), 1, dues.bowler(), 0, dues.note()));
            }
        }
        return notes;
    }
}
