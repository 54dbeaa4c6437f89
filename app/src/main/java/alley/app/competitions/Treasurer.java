package alley.app.competitions;

import alley.app.competitions.rules.Limits;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.words.Differences;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.core.Billing;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.money.Ledger;
import alley.competition.money.LedgerLine;
import alley.competition.money.Statement;
import alley.competition.roster.BowlerId;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/**
 * Writes in a competition's book.
 *
 * @param form the page that the treasurer is on, which another device may have overtaken
 */
public record Treasurer(CompetitionDraft draft, int session, FormEdit form) {
    public static final int MAX_ENTRIES = 20_000;
    private static final int LONGEST_NOTE = 100;

    public Treasurer(CompetitionDraft draft, int session) {
        this(draft, session, draft.form());
    }

    /** An id for a page to send with its next entry. */
    public static long newId() {
        return ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE / 2);
    }

    /** The week that the treasurer is at: the latest that has been bowled, or whose day has come. */
    public static int currentSession(Results results, LocalDate today) {
        Competition competition = results.competition();

        int session = Math.max(1, results.latestSession());
        while (competition.date(session + 1).filter(day -> !day.isAfter(today)).isPresent()) {
            session++;
        }
        return competition.format().firstAffectedBy(session);
    }

    /** The book with every week that has come, or has an entry. */
    public static Statement wholeBook(Results results, LocalDate today) {
        return Billing.upTo(results, lastSessionOfBook(results, today));
    }

    static int lastSessionOfBook(Results results, LocalDate today) {
        return Math.max(
                currentSession(results, today), results.competition().ledger().lastSession());
    }

    /**
     * Adds a line. A night has one count of its cash, and the prize fund is shared once.
     *
     * @param id made up by the page, so that a second tap adds nothing
     */
    public void write(long id, LedgerLine.LineType kind, String bowler, long amount, String note) {
        Limits.inRange("money.note", Names.tidy(note).length(), 0, LONGEST_NOTE);
        if (kind.isCarriedOver()) {
            throw new Problem("money.carried-stays");
        }
        if (amount == 0 && kind != LedgerLine.LineType.COUNTED && kind != LedgerLine.LineType.FUND_SHARED) {
            throw new Problem("money.needs-amount");
        }
        if (kind.isOnAnAccount() && bowler.isBlank()) {
            throw new Problem("money.needs-bowler");
        }
        LedgerLine entry = new LedgerLine(
                id,
                kind,
                session,
                kind.isOnAnAccount() ? accountOf(bowler) : BowlerId.NOBODY,
                amount,
                Names.tidy(note));
        Ledger ledger = draft.competition().ledger();
        if (ledger.entries().contains(entry)) {
            return;
        }
        if (id == 0 || ledger.entries().stream().anyMatch(other -> other.id() == id)) {
            write(id + 1, kind, bowler, amount, note);
            return;
        }
        if (kind == LedgerLine.LineType.YEARLY_DUES) {
            checkYear(entry);
        }
        boolean replacesAnother = kind == LedgerLine.LineType.COUNTED || kind == LedgerLine.LineType.FUND_SHARED;
        if (!replacesAnother
                && writtenSinceShown(kind, entry.bowler()).stream()
                        .anyMatch(other ->
                                other.amount() == amount && other.note().equals(entry.note()))) {
            form.conflicts()
                    .accept(Message.of(
                            "money.conflict",
                            Differences.of(entry, MoneyFormat.of(draft.competition()), draft.labels())));
        }
        Limits.inRange("money.entries", ledger.entries().size() + 1, 0, MAX_ENTRIES);
        draft.set(draft.competition()
                .with(ledger.without(old -> old.kind() == kind
                                && (kind == LedgerLine.LineType.FUND_SHARED
                                        || (kind == LedgerLine.LineType.COUNTED && old.session() == session)))
                        .with(entry)));
    }

    /** Settles an account that the page showed as open. What has been paid or moved since, as on another device, is not written again. */
    public void settle(long id, LedgerLine.LineType kind, String bowler, long amount) {
        BowlerId account = accountOf(bowler);
        Statement book =
                Billing.upTo(draft.results(), Math.max(session, lastSessionOfBook(draft.results(), draft.today())));
        long owed = book.only(entry -> entry.bowler().equals(account)).owed();
        long open = Math.min(
                amount - new Statement(writtenSinceShown(kind, account)).total(kind),
                kind == LedgerLine.LineType.PAYMENT ? owed : -owed);
        if (open > 0) {
            new Treasurer(draft, session).write(id, kind, bowler, open, "");
        }
    }

    private List<LedgerLine> writtenSinceShown(LedgerLine.LineType kind, BowlerId bowler) {
        Set<LedgerLine> shown = Set.copyOf(form.seen().ledger().of(kind));
        return draft.competition().ledger().of(kind).stream()
                .filter(entry -> entry.bowler().equals(bowler) && !shown.contains(entry))
                .toList();
    }

    /** Someone whom only the lanes know of owes fees too. */
    private BowlerId accountOf(String name) {
        BowlerId bowler = draft.bowler(name);
        boolean bowled = IntStream.rangeClosed(1, session)
                .anyMatch(each -> draft.results().scoresIn(each).containsKey(bowler));
        return bowled || draft.competition().dependsOn(bowler) ? bowler : draft.member(name);
    }

    private void checkYear(LedgerLine entry) {
        if (!entry.note().matches("2[0-9]{3}")) {
            throw new Problem("money.needs-year");
        }
        if (draft.competition().ledger().of(LedgerLine.LineType.YEARLY_DUES).stream()
                .anyMatch(other ->
                        other.bowler().equals(entry.bowler()) && other.note().equals(entry.note()))) {
            throw new Problem("money.year-twice", draft.nameOf(entry.bowler()), entry.note());
        }
    }

    /** Adds one of the fines that the rules name. */
    public void fine(long id, String bowler, String name) {
        Long amount = draft.competition().format(session).fees().tickedFines().get(name);
        write(id, LedgerLine.LineType.FINE, bowler, Optional.ofNullable(amount).orElseThrow(Problem::staleForm), name);
    }

    public void strike(long id) {
        if (draft.competition().ledger().entries().stream()
                .anyMatch(entry -> entry.id() == id && entry.kind().isCarriedOver())) {
            throw new Problem("money.carried-stays");
        }
        draft.set(draft.competition().with(draft.competition().ledger().without(entry -> entry.id() == id)));
    }
}
