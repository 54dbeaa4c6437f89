package alley.app.web.competitions.money;

import alley.app.competitions.Opened;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.words.PlainTable;
import alley.app.text.Message;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.Billing;
import alley.competition.money.Entry;
import alley.competition.money.FundShare;
import alley.competition.money.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The book up to the end of a week, as tables. */
record MoneyTables(Opened opened, int week, Statement book, Amounts amounts, Page page) {

    /** Its week, where the book has weeks. */
    Optional<Message> when() {
        return opened.competition().format(1).hasSeason()
                ? Optional.of(opened.labels().week(week))
                : Optional.empty();
    }

    /** What came in and went out, and then the same balance as cash and debts. */
    Figures summary() {
        List<Figures.Entry> flows = new ArrayList<>();
        for (Entry.Kind kind : Entry.Kind.values()) {
            long balance = book.only(entry -> entry.kind() == kind).balance();
            if (balance != 0) {
                flows.add(Figures.Entry.of(Figure.name(page.t("money.kind." + kind.name())), money(balance)));
            }
        }
        flows.add(Figures.Entry.of(
                Figure.name(page.t("money.balance")).strong(),
                money(book.balance()).strong()));
        long owing = book.debts();
        return new Figures(
                "summary",
                List.of(),
                List.of(
                        flows,
                        List.of(
                                line("money.cash", book.cash()),
                                line("money.still-owed", owing),
                                line("money.still-to-pay", book.owed() - owing))));
    }

    /** Each week's balance is the last one with what it charged, less what it cost. */
    Figures weeks() {
        List<Figures.Entry> rows = new ArrayList<>();
        for (int each = 0; each <= week; each++) {
            Statement night = book.inWeek(each);
            Statement since = book.before(each + 1).only(entry -> !entry.kind().isClosing());
            if (!night.entries().isEmpty()) {
                rows.add(Figures.Entry.of(
                        Figure.name(
                                each == 0
                                        ? page.t("money.carried-over")
                                        : page.say(opened.labels().week(each))),
                        money(night.earned()),
                        money(night.spent()),
                        money(since.balance()).strong()));
            }
        }
        return Figures.of("balances", head("", "money.in", "money.out", "money.balance"), rows);
    }

    Figures accounts() {
        List<Figures.Entry> rows = new ArrayList<>();
        byName().forEach((name, own) -> rows.add(account(name, own)));
        rows.add(account(page.t("board.total"), book.ofBowlers()));
        List<Figure> head = new ArrayList<>(head("desk.name", "money.charged", "money.owes"));
        head.addAll(
                2,
                (hasCarriedOver()
                                ? Stream.of("money.won", "money.paid", "money.carried-over")
                                : Stream.of("money.won", "money.paid"))
                        .map(key -> Figure.number(page.t(key)).wide())
                        .toList());
        return Figures.of("accounts", head, rows);
    }

    private Figures.Entry account(String name, Statement own) {
        List<Figure> cells = new ArrayList<>(List.of(
                Figure.name(name),
                money(own.earned()),
                money(own.spent()).wide(),
                money(own.cash()).wide()));
        if (hasCarriedOver()) {
            cells.add(money(own.carriedOver()).wide());
        }
        cells.add(money(own.owed()).strong());
        return new Figures.Entry("", cells);
    }

    private boolean hasCarriedOver() {
        return opened.competition().ledger().entries().stream()
                .anyMatch(entry -> entry.kind().isCarriedOver() && entry.kind().isOnAnAccount());
    }

    SortedMap<String, Statement> byName() {
        SortedMap<String, Statement> accounts = new TreeMap<>();
        book.accounts().forEach((bowler, own) -> accounts.put(opened.labels().of(bowler), own));
        return accounts;
    }

    int fundWeek() {
        return opened.competition().ledger().of(Entry.Kind.FUND_SHARED).stream()
                .map(Entry::week)
                .findFirst()
                .orElse(week);
    }

    /** As it was shared, or else as it would be now. What the rounding leaves stays with the house. */
    Optional<Figures> fund() {
        int by = fundWeek();
        long total = opened.competition().format(by).fees().fund().total();
        if (total == 0) {
            return Optional.empty();
        }
        List<FundShare> shares = Billing.fundShares(opened.season(), by).stream()
                .filter(share -> share.total() > 0)
                .toList();
        List<Figures.Entry> rows = new ArrayList<>();
        for (FundShare share : shares) {
            rows.add(Figures.Entry.of(
                    Figure.name(
                            share.place() == 0
                                    ? page.t(
                                            "money.too-few-nights",
                                            opened.labels().of(share.entrant()))
                                    : share.place() + ". " + opened.labels().of(share.entrant())),
                    Figure.number(Formats.points(share.points())),
                    money(share.each()),
                    money(share.total()).strong()));
        }
        rows.add(Figures.Entry.of(
                Figure.name(page.t("money.house")).heading(3),
                money(total - shares.stream().mapToLong(FundShare::total).sum())));
        return Optional.of(Figures.of("fund", head("", "league.points", "money.each", "board.total"), rows));
    }

    PlainTable plainAccounts() {
        List<List<Object>> rows = new ArrayList<>();
        byName().forEach((name, own) -> rows.add(List.of(
                name,
                amounts.exact(own.earned()),
                amounts.exact(own.spent()),
                amounts.exact(own.cash()),
                amounts.exact(own.owed()),
                hasCarriedOver() ? amounts.exact(own.carriedOver()) : "")));
        return new PlainTable(
                        List.of(
                                "desk.name",
                                "money.charged",
                                "money.won",
                                "money.paid",
                                "money.owes",
                                "money.carried-over"),
                        rows)
                .withoutEmptyColumns();
    }

    PlainTable plainEntries() {
        List<List<Object>> rows = new ArrayList<>();
        for (Entry entry : book.entries()) {
            rows.add(List.of(
                    entry.week(),
                    opened.competition()
                            .date(entry.week())
                            .<Object>map(day -> day)
                            .orElse(""),
                    opened.labels().of(entry.bowler()),
                    page.t("money.kind." + entry.kind().name()),
                    entry.note(),
                    amounts.exact(entry.amount()),
                    amounts.exact(entry.owed()),
                    amounts.exact(entry.cash())));
        }
        return new PlainTable(
                List.of(
                        "league.week",
                        "games.date",
                        "desk.name",
                        "money.what",
                        "money.note",
                        "money.amount",
                        "money.owes",
                        "money.cash"),
                rows);
    }

    /** A line on an account, where what lessens a debt has a minus. */
    String onAccount(Entry entry) {
        return what(entry) + " " + amounts.shown(entry.owed());
    }

    private String what(Entry entry) {
        return page.t("money.kind." + entry.kind().name()) + (entry.note().isEmpty() ? "" : " (" + entry.note() + ")");
    }

    /** What a line is, and how much. */
    String said(Entry entry) {
        String amount = entry.kind() == Entry.Kind.FUND_SHARED ? "" : " " + amounts.shown(entry.amount());
        return what(entry) + amount;
    }

    private Figures.Entry line(String key, long amount) {
        return Figures.Entry.of(Figure.name(page.t(key)), money(amount));
    }

    Figure money(long amount) {
        return Figure.number(amounts.shown(amount));
    }

    List<Figure> head(String first, String... numbers) {
        return Stream.concat(
                        Stream.of(Figure.text(first.isEmpty() ? "" : page.t(first))),
                        Stream.of(numbers).map(key -> Figure.number(page.t(key))))
                .toList();
    }
}
