package alley.app.web.competitions.money;

import alley.app.competitions.Opened;
import alley.app.competitions.Treasurer;
import alley.app.competitions.rules.Amounts;
import alley.app.tables.Table;
import alley.app.text.Message;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FromWeek;
import alley.app.web.competitions.Header;
import alley.app.web.competitions.SettingField;
import alley.app.web.competitions.WeekRoutes;
import alley.competition.Competition;
import alley.competition.money.Entry;
import alley.competition.money.Statement;
import alley.competition.roster.BowlerId;
import alley.competition.settings.Setting;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The treasurer's page for one week.
 *
 * @param path that of the week
 * @param nextId the first of the ids that the page's buttons give to new entries
 * @param isNew whether nothing has been charged or written yet
 */
public record MoneyView(
        Header header,
        String path,
        int week,
        Message title,
        List<WeekRoutes.WeekLink> weeks,
        long nextId,
        Cash cash,
        List<Account> accounts,
        List<Written> written,
        List<Entry.Kind> kinds,
        List<String> names,
        Table<?> summary,
        Optional<Table<?>> fund,
        Optional<Written> fundShared,
        FeesForm rules,
        boolean isNew,
        int year,
        Optional<Message> fundWarning,
        boolean hasMoreToCarry) {
    /**
     * That night's cash.
     *
     * @param verdict how the count differs from what should be there, or empty before it is counted
     */
    public record Cash(
            String expected,
            Message expectedIs,
            String inAll,
            String stillOwed,
            String counted,
            String verdict,
            boolean differs) {}

    /**
     * One bowler's account.
     *
     * @param why its lines of that week, after what was brought forward
     * @param settles the kind of entry that would settle it
     * @param open what is still open of it after the later weeks, if that is less than it was then
     */
    public record Account(
            String name,
            String owes,
            List<String> why,
            Optional<Entry.Kind> settles,
            String amount,
            Optional<String> open) {}

    /** A stored line of the book. */
    public record Written(long id, String text, boolean canRemove) {}

    /** The form for dues and fees. */
    public record FeesForm(int seen, FromWeek from, List<SettingField.Group> groups) {}

    static MoneyView of(Header header, MoneyTables tables, LocalDate today) {
        Opened opened = tables.opened();
        int week = tables.week();
        Competition competition = opened.competition();
        List<WeekRoutes.WeekLink> weeks = WeekRoutes.weeksHere(opened, week);
        List<Written> written = new ArrayList<>();
        for (Entry entry : tables.book().inWeek(week).only(Entry::isStored).entries()) {
            written.add(
                    0,
                    new Written(
                            entry.id(),
                            (opened.labels().of(entry.bowler()) + " " + tables.said(entry)).strip(),
                            !entry.kind().isCarriedOver()));
        }
        List<Entry.Kind> kinds = new ArrayList<>(List.of(
                Entry.Kind.PAYMENT,
                Entry.Kind.COST,
                Entry.Kind.FINE,
                Entry.Kind.CHARGE,
                Entry.Kind.PRIZE,
                Entry.Kind.CREDIT,
                Entry.Kind.PAYOUT,
                Entry.Kind.INCOME));
        kinds.addAll(competition.format(week).fees().dues().yearly() > 0 ? List.of(Entry.Kind.YEARLY_DUES) : List.of());
        Optional<Written> shared = competition.ledger().of(Entry.Kind.FUND_SHARED).stream()
                .findFirst()
                .map(entry -> new Written(
                        entry.id(),
                        tables.page().t("money.shared-by", opened.labels().week(entry.week())),
                        true));
        boolean isNew = tables.book().entries().isEmpty();
        Optional<Message> goesOn = Optional.of(
                        Message.of("money.season-goes-on", opened.labels().week(opened.lastWeek())))
                .filter(warning -> tables.fundWeek() < opened.lastWeek());
        return new MoneyView(
                header,
                Edits.path(opened.id(), week),
                week,
                opened.labels().week(week),
                weeks,
                Treasurer.newId(),
                cash(tables),
                accounts(tables, Treasurer.wholeBook(opened.season(), today)),
                written,
                kinds,
                competition.roster().stream()
                        .map(member -> opened.labels().of(member.bowler()))
                        .toList(),
                tables.summary(),
                tables.fund(),
                shared,
                new FeesForm(
                        opened.log().number(),
                        FromWeek.of(opened, isNew ? 1 : week),
                        SettingField.groups(competition.format(week), Setting::isAboutMoney)),
                isNew,
                competition.date(week).orElse(today).getYear(),
                goesOn,
                competition.ledger().isClosed()
                        && Treasurer.wholeBook(opened.season(), today).hasOpenBalances());
    }

    private static Cash cash(MoneyTables tables) {
        Amounts amounts = tables.amounts();
        Statement night = tables.book().inWeek(tables.week()).withoutCarriedOver();
        boolean isCounted = !night.only(entry -> entry.kind() == Entry.Kind.COUNTED)
                .entries()
                .isEmpty();
        // A night that cost more than it took was paid for from earlier cash, and then all of that is counted.
        long expected = night.cash() < 0
                ? tables.book().only(entry -> !entry.kind().isClosing()).cash()
                : night.cash();
        long over = night.total(Entry.Kind.COUNTED) - expected;
        String verdict = tables.page()
                .t(over == 0 ? "money.agrees" : over > 0 ? "money.over" : "money.short", amounts.shown(Math.abs(over)));

        return new Cash(
                amounts.shown(expected),
                Message.of(night.cash() < 0 ? "money.expected-in-all" : "money.expected"),
                amounts.shown(tables.book().cash()),
                amounts.shown(tables.book().debts()),
                isCounted ? amounts.inField(night.total(Entry.Kind.COUNTED)) : "",
                isCounted ? verdict : "",
                isCounted && over != 0);
    }

    /** What was settled in a later week is not asked for again. */
    private static List<Account> accounts(MoneyTables tables, Statement wholeBook) {
        Map<BowlerId, Statement> today = wholeBook.accounts();
        Amounts amounts = tables.amounts();
        List<Account> accounts = new ArrayList<>();
        tables.byName().forEach((name, own) -> {
            long before = own.before(tables.week()).owed();
            List<String> why = new ArrayList<>(
                    before == 0 ? List.of() : List.of(tables.page().t("money.brought-forward", amounts.shown(before))));
            own.inWeek(tables.week()).entries().forEach(entry -> why.add(tables.onAccount(entry)));
            if (!why.isEmpty()) {
                long now =
                        today.getOrDefault(own.entries().get(0).bowler(), own).owed();
                long open =
                        Long.signum(now) == Long.signum(own.owed()) ? Math.min(Math.abs(now), Math.abs(own.owed())) : 0;
                Optional<Entry.Kind> settles = open == 0
                        ? Optional.empty()
                        : Optional.of(own.owed() > 0 ? Entry.Kind.PAYMENT : Entry.Kind.PAYOUT);
                boolean isLess = open != Math.abs(own.owed());
                if (isLess) {
                    why.add(tables.page().t("money.after-later-weeks", amounts.shown(now)));
                }
                accounts.add(new Account(
                        name,
                        amounts.shown(own.owed()),
                        why,
                        settles,
                        amounts.inField(open),
                        Optional.of(amounts.shown(open)).filter(shown -> isLess)));
            }
        });
        return accounts;
    }
}
