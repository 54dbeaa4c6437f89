package alley.app.competitions.ui.money;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Treasurer;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.FromSession;
import alley.app.competitions.ui.PageHeader;
import alley.app.competitions.ui.SessionRoutes;
import alley.app.competitions.ui.SettingField;
import alley.app.tables.Table;
import alley.app.text.Message;
import alley.competition.core.Competition;
import alley.competition.money.LedgerLine;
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
        PageHeader header,
        String path,
        int session,
        Message title,
        List<SessionRoutes.SessionLink> sessions,
        long nextId,
        Cash cash,
        List<Account> accounts,
        List<WrittenLine> written,
        List<LedgerLine.LineType> kinds,
        List<String> names,
        Table<?> summary,
        Optional<Table<?>> fund,
        Optional<WrittenLine> fundShared,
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
            Optional<LedgerLine.LineType> settles,
            String amount,
            Optional<String> open) {}

    /** A stored line of the book. */
    public record WrittenLine(long id, String text, boolean canRemove) {}

    /** The form for dues and fees. */
    public record FeesForm(int seen, FromSession from, List<SettingField.Group> groups) {}

    static MoneyView of(PageHeader header, MoneyTables tables, LocalDate today) {
        CompetitionSnapshot snapshot = tables.snapshot();
        int session = tables.session();
        Competition competition = snapshot.competition();
        List<SessionRoutes.SessionLink> sessions = SessionRoutes.sessionsHere(snapshot, session);
        List<WrittenLine> written = new ArrayList<>();
        for (LedgerLine entry :
                tables.book().inSession(session).only(LedgerLine::isStored).entries()) {
            written.add(
                    0,
                    new WrittenLine(
                            entry.id(),
                            (snapshot.nameOf(entry.bowler()) + " " + tables.said(entry)).strip(),
                            !entry.kind().isCarriedOver()));
        }
        List<LedgerLine.LineType> kinds = new ArrayList<>(List.of(
                LedgerLine.LineType.PAYMENT,
                LedgerLine.LineType.COST,
                LedgerLine.LineType.FINE,
                LedgerLine.LineType.CHARGE,
                LedgerLine.LineType.PRIZE,
                LedgerLine.LineType.CREDIT,
                LedgerLine.LineType.PAYOUT,
                LedgerLine.LineType.INCOME));
        kinds.addAll(
                competition.format(session).fees().dues().yearly() > 0
                        ? List.of(LedgerLine.LineType.YEARLY_DUES)
                        : List.of());
        Optional<WrittenLine> shared = competition.ledger().of(LedgerLine.LineType.FUND_SHARED).stream()
                .findFirst()
                .map(entry -> new WrittenLine(
                        entry.id(),
                        tables.page().t("money.shared-by", snapshot.labels().session(entry.session())),
                        true));
        boolean isNew = tables.book().entries().isEmpty();
        Optional<Message> goesOn = Optional.of(
                        Message.of("money.season-goes-on", snapshot.labels().session(snapshot.lastSession())))
                .filter(warning -> tables.fundSession() < snapshot.lastSession());
        return new MoneyView(
                header,
                EditRoutes.path(snapshot.id(), session),
                session,
                snapshot.labels().session(session),
                sessions,
                Treasurer.newId(),
                cash(tables),
                accounts(tables, Treasurer.wholeBook(snapshot.results(), today)),
                written,
                kinds,
                competition.roster().stream()
                        .map(member -> snapshot.nameOf(member.bowler()))
                        .toList(),
                tables.summary(),
                tables.fund(),
                shared,
                new FeesForm(
                        snapshot.log().number(),
                        FromSession.of(snapshot, isNew ? 1 : session),
                        SettingField.groups(competition.format(session), Setting::isAboutMoney)),
                isNew,
                competition.date(session).orElse(today).getYear(),
                goesOn,
                competition.ledger().isClosed()
                        && Treasurer.wholeBook(snapshot.results(), today).hasOpenBalances());
    }

    private static Cash cash(MoneyTables tables) {
        MoneyFormat amounts = tables.amounts();
        Statement night = tables.book().inSession(tables.session()).withoutCarriedOver();
        boolean isCounted = !night.only(entry -> entry.kind() == LedgerLine.LineType.COUNTED)
                .entries()
                .isEmpty();
        // A night that cost more than it took was paid for from earlier cash, and then all of that is counted.
        long expected = night.cash() < 0
                ? tables.book().only(entry -> !entry.kind().isClosing()).cash()
                : night.cash();
        long over = night.total(LedgerLine.LineType.COUNTED) - expected;
        String verdict = tables.page()
                .t(over == 0 ? "money.agrees" : over > 0 ? "money.over" : "money.short", amounts.shown(Math.abs(over)));

        return new Cash(
                amounts.shown(expected),
                Message.of(night.cash() < 0 ? "money.expected-in-all" : "money.expected"),
                amounts.shown(tables.book().cash()),
                amounts.shown(tables.book().debts()),
                isCounted ? amounts.inField(night.total(LedgerLine.LineType.COUNTED)) : "",
                isCounted ? verdict : "",
                isCounted && over != 0);
    }

    /** What was settled in a later week is not asked for again. */
    private static List<Account> accounts(MoneyTables tables, Statement wholeBook) {
        Map<BowlerId, Statement> today = wholeBook.accounts();
        MoneyFormat amounts = tables.amounts();
        List<Account> accounts = new ArrayList<>();
        tables.byName().forEach((name, own) -> {
            long before = own.before(tables.session()).owed();
            List<String> why = new ArrayList<>(
                    before == 0 ? List.of() : List.of(tables.page().t("money.brought-forward", amounts.shown(before))));
            own.inSession(tables.session()).entries().forEach(entry -> why.add(tables.onAccount(entry)));
            if (!why.isEmpty()) {
                long now =
                        today.getOrDefault(own.entries().get(0).bowler(), own).owed();
                long open =
                        Long.signum(now) == Long.signum(own.owed()) ? Math.min(Math.abs(now), Math.abs(own.owed())) : 0;
                Optional<LedgerLine.LineType> settles = open == 0
                        ? Optional.empty()
                        : Optional.of(own.owed() > 0 ? LedgerLine.LineType.PAYMENT : LedgerLine.LineType.PAYOUT);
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
