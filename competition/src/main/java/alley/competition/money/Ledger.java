package alley.competition.money;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** What the treasurer has written down, oldest first. Nothing here depends on a score, so no correction can change it. */
public record Ledger(List<LedgerLine> entries) {
    public static final Ledger EMPTY = new Ledger(List.of());

    public Ledger {
        entries = List.copyOf(entries);
    }

    /** With these entries, each in place of the one that has its id, and without those that have these ids. */
    public Ledger changed(List<LedgerLine> written, Collection<Long> struck) {
        Map<Long, LedgerLine> all = new LinkedHashMap<>();
        entries.forEach(entry -> all.put(entry.id(), entry));
        written.forEach(entry -> all.put(entry.id(), entry));
        struck.forEach(all::remove);
        return new Ledger(List.copyOf(all.values()));
    }

    public Ledger with(LedgerLine entry) {
        return changed(List.of(entry), List.of());
    }

    public Ledger without(Predicate<LedgerLine> struck) {
        return new Ledger(entries.stream().filter(struck.negate()).toList());
    }

    public List<LedgerLine> of(LedgerLine.LineType kind) {
        return entries.stream().filter(entry -> entry.kind() == kind).toList();
    }

    /** Whether its balances have moved to a next season. */
    public boolean isClosed() {
        return entries.stream().anyMatch(entry -> entry.kind().isClosing());
    }

    /** The latest week that has an entry, or 0. */
    public int lastSession() {
        return entries.stream().mapToInt(LedgerLine::session).max().orElse(0);
    }
}
