package alley.app.competitions;

import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.words.Differences;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.competition.Billing;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.money.Entry;
import alley.competition.money.Ledger;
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
public record Treasurer(Editing editing, int week, FormEdit form) {
    public static final int MOST_ENTRIES = 20_000;
    private static final int LONGEST_NOTE = 100;

    public Treasurer(Editing editing, int week) {
        this(editing, week, editing.form());
    }

    /** An id for a page to send with its next entry. */
    public static long newId() {
        return ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE / 2);
    }

    /** The week that the treasurer is at: the latest that has been bowled, or whose day has come. */
    public static int currentWeek(Season season, LocalDate today) {
        Competition competition = season.competition();

        int week = Math.max(1, season.latestWeek());
        while (competition.date(week + 1).filter(day -> !day.isAfter(today)).isPresent()) {
            week++;
        }
        return competition.format().holdsFrom(week);
    }

    /** The book with every week that has come, or has an entry. */
    public static Statement wholeBook(Season season, LocalDate today) {
        return Billing.upTo(season, lastWeekOfBook(season, today));
    }

    static int lastWeekOfBook(Season season, LocalDate today) {
        return Math.max(
                currentWeek(season, today), season.competition().ledger().lastWeek());
    }

    /**
     * Adds a line. A night has one count of its cash, and the prize fund is shared once.
     *
     * @param id made up by the page, so that a second tap adds nothing
     */
    public void write(long id, Entry.Kind kind, String bowler, long amount, String note) {
        Limits.inRange("money.note", Names.tidy(note).length(), 0, LONGEST_NOTE);
        if (kind.isCarriedOver()) {
            throw new Problem("money.carried-stays");
        }
        if (amount == 0 && kind != Entry.Kind.COUNTED && kind != Entry.Kind.FUND_SHARED) {
            throw new Problem("money.needs-amount");
        }
        if (kind.isOnAnAccount() && bowler.isBlank()) {
            throw new Problem("money.needs-bowler");
        }
        Entry entry = new Entry(
                id, kind, week, kind.isOnAnAccount() ? accountOf(bowler) : BowlerId.NOBODY, amount, Names.tidy(note));
        Ledger ledger = editing.competition().ledger();
        if (ledger.entries().contains(entry)) {
            return;
        }
        if (id == 0 || ledger.entries().stream().anyMatch(other -> other.id() == id)) {
            write(id + 1, kind, bowler, amount, note);
            return;
        }
        if (kind == Entry.Kind.YEARLY_DUES) {
            checkYear(entry);
        }
        boolean replacesAnother = kind == Entry.Kind.COUNTED || kind == Entry.Kind.FUND_SHARED;
        if (!replacesAnother
                && writtenSinceShown(kind, entry.bowler()).stream()
                        .anyMatch(other ->
                                other.amount() == amount && other.note().equals(entry.note()))) {
            form.conflicts()
                    .accept(Message.of(
                            "money.conflict",
                            Differences.of(entry, Amounts.of(editing.competition()), editing.labels())));
        }
        Limits.inRange("money.entries", ledger.entries().size() + 1, 0, MOST_ENTRIES);
        editing.set(editing.competition()
                .with(ledger.without(old -> old.kind() == kind
                                && (kind == Entry.Kind.FUND_SHARED
                                        || (kind == Entry.Kind.COUNTED && old.week() == week)))
                        .with(entry)));
    }

    /** Settles an account that the page showed as open. What has been paid or moved since, as on another device, is not written again. */
    public void settle(long id, Entry.Kind kind, String bowler, long amount) {
        BowlerId account = accountOf(bowler);
        Statement book =
                Billing.upTo(editing.season(), Math.max(week, lastWeekOfBook(editing.season(), editing.today())));
        long owed = book.only(entry -> entry.bowler().equals(account)).owed();
        long open = Math.min(
                amount - new Statement(writtenSinceShown(kind, account)).total(kind),
                kind == Entry.Kind.PAYMENT ? owed : -owed);
        if (open > 0) {
            new Treasurer(editing, week).write(id, kind, bowler, open, "");
        }
    }

    private List<Entry> writtenSinceShown(Entry.Kind kind, BowlerId bowler) {
        Set<Entry> shown = Set.copyOf(form.seen().ledger().of(kind));
        return editing.competition().ledger().of(kind).stream()
                .filter(entry -> entry.bowler().equals(bowler) && !shown.contains(entry))
                .toList();
    }

    /** Someone whom only the lanes know of owes fees too. */
    private BowlerId accountOf(String name) {
        BowlerId bowler = editing.bowler(name);
        boolean bowled = IntStream.rangeClosed(1, week)
                .anyMatch(each -> editing.season().scoresIn(each).containsKey(bowler));
        return bowled || editing.competition().dependsOn(bowler) ? bowler : editing.member(name);
    }

    private void checkYear(Entry entry) {
        if (!entry.note().matches("2[0-9]{3}")) {
            throw new Problem("money.needs-year");
        }
        if (editing.competition().ledger().of(Entry.Kind.YEARLY_DUES).stream()
                .anyMatch(other ->
                        other.bowler().equals(entry.bowler()) && other.note().equals(entry.note()))) {
            throw new Problem("money.year-twice", editing.labels().of(entry.bowler()), entry.note());
        }
    }

    /** Adds one of the fines that the rules name. */
    public void fine(long id, String bowler, String name) {
        Long amount = editing.competition().format(week).fees().tickedFines().get(name);
        write(
                id,
                Entry.Kind.FINE,
                bowler,
                Optional.ofNullable(amount).orElseThrow(() -> new Problem(ErrorCode.STALE_FORM, "common.stale")),
                name);
    }

    public void strike(long id) {
        if (editing.competition().ledger().entries().stream()
                .anyMatch(entry -> entry.id() == id && entry.kind().isCarriedOver())) {
            throw new Problem("money.carried-stays");
        }
        editing.set(editing.competition().with(editing.competition().ledger().without(entry -> entry.id() == id)));
    }
}
