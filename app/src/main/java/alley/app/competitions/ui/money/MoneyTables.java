package alley.app.competitions.ui.money;

import static alley.app.tables.CellStyle.NAME;
import static alley.app.tables.CellStyle.NUMBER;
import static alley.app.tables.CellStyle.STRONG;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.rules.Numbers;
import alley.app.tables.Column;
import alley.app.tables.Table;
import alley.app.tables.TableCell;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.competition.core.Billing;
import alley.competition.money.FundShare;
import alley.competition.money.LedgerLine;
import alley.competition.money.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** The book up to the end of a week, as tables. */
record MoneyTables(CompetitionSnapshot snapshot, int session, Statement book, MoneyFormat amounts, Page page) {
    private record SummaryLine(String label, long amount, boolean isBalance) {}

    /** A bowler's name, with the lines of their account. */
    record NamedAccount(String name, Statement lines) {}

    Optional<Message> when() {
        return snapshot.labels().period(session);
    }

    /** What came in and went out, and then the same balance as cash and debts. */
    Table<?> summary() {
        List<SummaryLine> flows = new ArrayList<>();
        for (LedgerLine.LineType kind : LedgerLine.LineType.values()) {
            long balance = book.only(entry -> entry.kind() == kind).balance();
            if (balance != 0) {
                flows.add(new SummaryLine(page.t("money.kind." + kind.name()), balance, false));
            }
        }
        flows.add(new SummaryLine(page.t("money.balance"), book.balance(), true));
        List<SummaryLine> holdings = List.of(
                new SummaryLine(page.t("money.cash"), book.cash(), false),
                new SummaryLine(page.t("money.still-owed"), book.debts(), false),
                new SummaryLine(page.t("money.still-to-pay"), book.owed() - book.debts(), false));
        Table<SummaryLine> table = Table.ofGroups(List.of(flows, holdings)).withId("summary");
        table.name("", SummaryLine::label).styleIf(STRONG, SummaryLine::isBalance);
        table.number("", line -> amounts.shown(line.amount())).styleIf(STRONG, SummaryLine::isBalance);
        return table;
    }

    /** Each week's balance is the last one with what it charged, less what it cost. */
    Table<?> sessions() {
        List<Integer> sessions = IntStream.rangeClosed(0, session)
                .filter(each -> !book.inSession(each).entries().isEmpty())
                .boxed()
                .toList();
        Table<Integer> table = Table.of(sessions).withId("balances");
        table.name("", this::sessionName);
        table.number("money.in", each -> amounts.shown(book.inSession(each).earned()));
        table.number("money.out", each -> amounts.shown(book.inSession(each).spent()));
        table.number("money.balance", each -> amounts.shown(balanceAfter(each))).strong();
        return table;
    }

    private String sessionName(int number) {
        return number == 0
                ? page.t("money.carried-over")
                : page.say(snapshot.labels().session(number));
    }

    private long balanceAfter(int lastSession) {
        return book.before(lastSession + 1)
                .only(entry -> !entry.kind().isClosing())
                .balance();
    }

    Table<?> accounts() {
        List<NamedAccount> rows = namedAccounts();
        rows.add(new NamedAccount(page.t("board.total"), book.ofBowlers()));
        return accountsTable(rows, false).withId("accounts");
    }

    /** The download has no row for the total. */
    Table<?> accountsDownload() {
        return accountsTable(namedAccounts(), true);
    }

    /** In a download, the optional column comes last, so that the other columns keep their places. */
    private Table<?> accountsTable(List<NamedAccount> rows, boolean isDownload) {
        LongFunction<Object> money = isDownload ? amounts::exact : amounts::shown;
        Function<NamedAccount, Object> carriedOver = row -> money.apply(row.lines.carriedOver());
        Table<NamedAccount> table = Table.of(rows);
        table.name("desk.name", NamedAccount::name);
        table.number("money.charged", row -> money.apply(row.lines.earned()));
        table.number("money.won", row -> money.apply(row.lines.spent())).wide();
        table.number("money.paid", row -> money.apply(row.lines.cash())).wide();
        table.number("money.carried-over", carriedOver).wide().shownIf(!isDownload && hasCarriedOver());
        table.number("money.owes", row -> money.apply(row.lines.owed())).strong();
        table.number("money.carried-over", carriedOver).shownIf(isDownload && (hasCarriedOver() || rows.isEmpty()));
        return table;
    }

    private List<NamedAccount> namedAccounts() {
        List<NamedAccount> accounts = new ArrayList<>();
        byName().forEach((name, lines) -> accounts.add(new NamedAccount(name, lines)));
        return accounts;
    }

    private boolean hasCarriedOver() {
        return snapshot.competition().ledger().entries().stream()
                .anyMatch(entry -> entry.kind().isCarriedOver() && entry.kind().isOnAnAccount());
    }

    SortedMap<String, Statement> byName() {
        SortedMap<String, Statement> accounts = new TreeMap<>();
        book.accounts().forEach((bowler, own) -> accounts.put(snapshot.nameOf(bowler), own));
        return accounts;
    }

    int fundSession() {
        return snapshot.competition().ledger().of(LedgerLine.LineType.FUND_SHARED).stream()
                .map(LedgerLine::session)
                .findFirst()
                .orElse(session);
    }

    /** As it was shared, or else as it would be now. What the rounding leaves stays with the house. */
    Optional<Table<?>> fund() {
        int by = fundSession();
        long total = snapshot.competition().format(by).fees().fund().total();
        if (total == 0) {
            return Optional.empty();
        }
        List<FundShare> shares = Billing.fundShares(snapshot.results(), by).stream()
                .filter(share -> share.total() > 0)
                .toList();
        Table<FundShare> table = Table.of(shares).withId("fund");
        table.name("", this::placeAndName);
        table.number("league.points", share -> Numbers.points(share.points()));
        table.number("money.each", share -> amounts.shown(share.each()));
        Column<FundShare> totals = table.number("board.total", share -> amounts.shown(share.total()))
                .strong();
        long left = total - shares.stream().mapToLong(FundShare::total).sum();
        table.footer(TableCell.of(page.t("money.house"), NAME, STRONG))
                .put(totals, TableCell.of(amounts.shown(left), NUMBER));
        return Optional.of(table);
    }

    private String placeAndName(FundShare share) {
        String name = snapshot.nameOf(share.entrant());
        return share.place() == 0 ? page.t("money.too-few-nights", name) : share.place() + ". " + name;
    }

    Table<?> entriesDownload() {
        Table<LedgerLine> table = Table.of(book.entries());
        table.number("league.week", LedgerLine::session);
        table.text("games.date", this::dateOrEmpty);
        table.name("desk.name", entry -> snapshot.nameOf(entry.bowler()));
        table.text("money.what", entry -> page.t("money.kind." + entry.kind().name()));
        table.text("money.note", LedgerLine::note);
        table.number("money.amount", entry -> amounts.exact(entry.amount()));
        table.number("money.owes", entry -> amounts.exact(entry.owed()));
        table.number("money.cash", entry -> amounts.exact(entry.cash()));
        return table;
    }

    private Object dateOrEmpty(LedgerLine entry) {
        Optional<LocalDate> date = snapshot.competition().date(entry.session());
        return date.isPresent() ? date.get() : "";
    }

    /** A line on an account, where what lessens a debt has a minus. */
    String onAccount(LedgerLine entry) {
        return what(entry) + " " + amounts.shown(entry.owed());
    }

    private String what(LedgerLine entry) {
        return page.t("money.kind." + entry.kind().name()) + (entry.note().isEmpty() ? "" : " (" + entry.note() + ")");
    }

    /** What a line is, and how much. */
    String said(LedgerLine entry) {
        String amount = entry.kind() == LedgerLine.LineType.FUND_SHARED ? "" : " " + amounts.shown(entry.amount());
        return what(entry) + amount;
    }
}
