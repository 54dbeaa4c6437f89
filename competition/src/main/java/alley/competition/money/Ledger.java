package alley.competition.money;

import alley.competition.roster.BowlerId;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The lines that the treasurer has stored, oldest first. None depends on a score, so corrections change none. */
public record Ledger(List<LedgerLine> entries) {
    public static final Ledger EMPTY = new Ledger(List.of());

    public Ledger {
        entries = List.copyOf(entries);
    }

    /** Adds the written lines, replacing lines with the same ids, and removes the lines whose ids are struck. */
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

    public boolean names(BowlerId bowler) {
        return entries.stream().anyMatch(entry -> entry.bowler().equals(bowler));
    }

    /** Whether the balances have been carried over to a next season. */
    public boolean isClosed() {
        return entries.stream().anyMatch(entry -> entry.kind().isClosing());
    }

    /** Returns the latest session that has a line, or 0. */
    public int lastSession() {
        return entries.stream().mapToInt(LedgerLine::session).max().orElse(0);
    }
}
