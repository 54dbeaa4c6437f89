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
 * A charge or a prize of one bowler that differs between two states of the book.
 *
 * @param note what it is for, such as a pot's name
 * @param isPaid whether it is a prize that shrinks after the bowler has had it
 */
public record MoneyChange(BowlerId bowler, Entry.Kind kind, String note, long was, long now, boolean isPaid) {
    private record Item(BowlerId bowler, Entry.Kind kind, String note, int week) {}

    /** The prizes that were paid come first. A charge that recurs each week is one change. */
    public static List<MoneyChange> between(Statement before, Statement after) {
        Map<Item, Long> were = amounts(before);
        Map<Item, Long> are = amounts(after);
        Set<Item> items = new LinkedHashSet<>(were.keySet());
        items.addAll(are.keySet());
        Map<BowlerId, Statement> accounts = before.accounts();
        Map<Item, MoneyChange> changes = new LinkedHashMap<>();
        for (Item item : items) {
            long was = were.getOrDefault(item, 0L);
            long now = are.getOrDefault(item, 0L);
            if (was != now) {
                boolean isPaid = now < was
                        && item.kind().isWinnings()
                        && wasPaid(requireNonNull(accounts.get(item.bowler())), item.week(), was);
                changes.merge(
                        new Item(item.bowler(), item.kind(), item.note(), 0),
                        new MoneyChange(item.bowler(), item.kind(), item.note(), was, now, isPaid),
                        MoneyChange::plus);
            }
        }
        return changes.values().stream()
                .sorted(Comparator.comparing(change -> !change.isPaid()))
                .toList();
    }

    private MoneyChange plus(MoneyChange more) {
        return new MoneyChange(bowler, kind, note, was + more.was, now + more.now, isPaid || more.isPaid);
    }

    private static Map<Item, Long> amounts(Statement book) {
        Map<Item, Long> amounts = new LinkedHashMap<>();
        for (Entry entry : book.only(each -> !each.isStored()).entries()) {
            amounts.merge(
                    new Item(entry.bowler(), entry.kind(), entry.note(), entry.week()), entry.amount(), Long::sum);
        }
        return amounts;
    }

    /** A prize has been paid once the bowler was paid out, or settled an account from which it was taken off. */
    private static boolean wasPaid(Statement account, int week, long prize) {
        for (Entry entry :
                account.only(each -> each.week() >= week && each.cash() != 0).entries()) {
            long owedThen = account.before(entry.week() + 1).owed();
            if (entry.kind() == Entry.Kind.PAYOUT ? owedThen > -prize : owedThen == 0) {
                return true;
            }
        }
        return false;
    }
}
