package alley.competition.money;

import static java.util.Objects.requireNonNull;

import alley.competition.roster.BowlerId;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A bowler's charge or prize that differs between two statements.
 *
 * @param note what the money is for, such as a pot's name
 * @param isPaid whether a prize shrinks after it was paid to the bowler
 */
public record MoneyChange(BowlerId bowler, LedgerLine.LineType kind, String note, long was, long now, boolean isPaid) {
    private record ChargeKey(BowlerId bowler, LedgerLine.LineType kind, String note, int session) {}

    /** Lists the changes, with paid prizes first. A charge that recurs in each session is one change. */
    public static List<MoneyChange> between(Statement before, Statement after) {
        Map<ChargeKey, Long> were = amounts(before);
        Map<ChargeKey, Long> are = amounts(after);
        Set<ChargeKey> items = new LinkedHashSet<>(were.keySet());
        items.addAll(are.keySet());
        Map<BowlerId, Statement> accounts = before.accounts();
        Map<ChargeKey, MoneyChange> changes = new LinkedHashMap<>();
        for (ChargeKey item : items) {
            long was = were.getOrDefault(item, 0L);
            long now = are.getOrDefault(item, 0L);
            if (was != now) {
                boolean isPaid = now < was
                        && item.kind().isWinnings()
                        && wasPaid(requireNonNull(accounts.get(item.bowler())), item.session(), was);
                MoneyChange change = new MoneyChange(item.bowler(), item.kind(), item.note(), was, now, isPaid);
                changes.merge(new ChargeKey(item.bowler(), item.kind(), item.note(), 0), change, MoneyChange::plus);
            }
        }
        return changes.values().stream()
                .sorted(Comparator.comparing(change -> !change.isPaid()))
                .toList();
    }

    private MoneyChange plus(MoneyChange more) {
        return new MoneyChange(bowler, kind, note, was + more.was, now + more.now, isPaid || more.isPaid);
    }

    private static Map<ChargeKey, Long> amounts(Statement statement) {
        Map<ChargeKey, Long> amounts = new LinkedHashMap<>();
        for (LedgerLine entry : statement.only(each -> !each.isStored()).entries()) {
            ChargeKey key = new ChargeKey(entry.bowler(), entry.kind(), entry.note(), entry.session());
            amounts.merge(key, entry.amount(), Long::sum);
        }
        return amounts;
    }

    /** A prize counts as paid once the bowler got a payout, or settled an account that included the prize. */
    private static boolean wasPaid(Statement account, int session, long prize) {
        Statement cashLines = account.only(each -> each.session() >= session && each.cash() != 0);
        for (LedgerLine entry : cashLines.entries()) {
            long owedThen = account.before(entry.session() + 1).owed();
            if (entry.kind() == LedgerLine.LineType.PAYOUT ? owedThen > -prize : owedThen == 0) {
                return true;
            }
        }
        return false;
    }
}
