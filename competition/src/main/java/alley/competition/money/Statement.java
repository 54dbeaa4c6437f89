package alley.competition.money;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Some lines of the book, added up. Its balance is always its cash and what is owed. */
public record Statement(List<LedgerLine> entries) {
    public Statement {
        entries = List.copyOf(entries);
    }

    public Statement inSession(int session) {
        return only(entry -> entry.session() == session);
    }

    public Statement before(int session) {
        return only(entry -> entry.session() < session);
    }

    public Statement only(Predicate<LedgerLine> wanted) {
        return new Statement(entries.stream().filter(wanted).toList());
    }

    /** Each bowler's lines, in the order in which they first have one. */
    public Map<BowlerId, Statement> accounts() {
        Map<BowlerId, List<LedgerLine>> lines = new LinkedHashMap<>();
        for (LedgerLine entry : entries) {
            if (entry.kind().isOnAnAccount()) {
                lines.computeIfAbsent(entry.bowler(), same -> new ArrayList<>()).add(entry);
            }
        }
        Map<BowlerId, Statement> accounts = new LinkedHashMap<>();
        lines.forEach((bowler, own) -> accounts.put(bowler, new Statement(own)));
        return accounts;
    }

    public long total(LedgerLine.LineType... kinds) {
        List<LedgerLine.LineType> wanted = List.of(kinds);
        return entries.stream()
                .filter(entry -> wanted.contains(entry.kind()))
                .mapToLong(LedgerLine::amount)
                .sum();
    }

    /** What bowlers owe, less what they are owed. */
    public long owed() {
        return entries.stream().mapToLong(LedgerLine::owed).sum();
    }

    public boolean hasOpenBalances() {
        return cash() != 0 || accounts().values().stream().anyMatch(own -> own.owed() != 0);
    }

    /** What those who are in debt owe. */
    public long debts() {
        return accounts().values().stream()
                .mapToLong(own -> Math.max(0, own.owed()))
                .sum();
    }

    /** Dues, fees, fines and other income. */
    public long earned() {
        return withoutCarriedOver().entries.stream()
                .mapToLong(entry -> Math.max(0, entry.owed() + entry.cash()))
                .sum();
    }

    /** Prizes, credits and costs. */
    public long spent() {
        return earned() - withoutCarriedOver().balance();
    }

    /** What came from the last season, less what went to the next. */
    public long carriedOver() {
        return balance() - withoutCarriedOver().balance();
    }

    public Statement withoutCarriedOver() {
        return only(entry -> !entry.kind().isCarriedOver());
    }

    /** Without the costs and the income that are nobody's. */
    public Statement ofBowlers() {
        return only(entry -> entry.kind().isOnAnAccount());
    }

    public long cash() {
        return entries.stream().mapToLong(LedgerLine::cash).sum();
    }

    /** Dues, fees and fines, less costs and prizes, whether or not they have been paid. */
    public long balance() {
        return cash() + owed();
    }
}
