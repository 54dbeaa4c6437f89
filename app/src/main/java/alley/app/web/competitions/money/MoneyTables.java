package alley.app.web.competitions.money;

import alley.app.competitions.Opened;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.words.PlainTable;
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
    private static final Entry.Kind[] CHARGED = {
        Entry.Kind.DUES,
        Entry.Kind.YEARLY_DUES,
        Entry.Kind.GAME_FEE,
        Entry.Kind.ENTRY_FEE,
        Entry.Kind.FINE,
        Entry.Kind.CHARGE
    };
    private static final Entry.Kind[] CREDITED = {
        Entry.Kind.AWARD, Entry.Kind.PRIZE, Entry.Kind.REFUND, Entry.Kind.CREDIT
    };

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
        long owing = book.accounts().values().stream()
                .mapToLong(Statement::owed)
                .filter(owed -> owed > 0)
                .sum();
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
        for (int each = 1; each <= week; each++) {
            Statement night = book.inWeek(each);
            Statement since = book.before(each + 1);
            if (!night.entries().isEmpty()) {
                rows.add(Figures.Entry.of(
                        Figure.name(page.say(opened.labels().week(each))),
                        money(night.total(CHARGED) + night.total(Entry.Kind.INCOME)),
                        money(night.total(CREDITED) + night.total(Entry.Kind.COST)),
                        money(since.balance()).strong(),
                        money(since.cash())));
            }
        }
        return Figures.of("balances", head("", "money.in", "money.out", "money.balance", "money.cash"), rows);
    }

    Figures accounts() {
        List<Figures.Entry> rows = new ArrayList<>();
        byName().forEach((name, own) -> rows.add(account(name, own)));
        rows.add(account(page.t("board.total"), book));
        return Figures.of(
                "accounts", head("desk.name", "money.charged", "money.won", "money.paid", "money.owes"), rows);
    }

    private Figures.Entry account(String name, Statement own) {
        return Figures.Entry.of(
                Figure.name(name),
                money(own.total(CHARGED)),
                money(own.total(CREDITED)),
                money(paid(own)),
                money(own.owed()).strong());
    }

    private static long paid(Statement own) {
        return own.total(Entry.Kind.PAYMENT) - own.total(Entry.Kind.PAYOUT);
    }

    SortedMap<String, Statement> byName() {
        SortedMap<String, Statement> accounts = new TreeMap<>();
        book.accounts().forEach((bowler, own) -> accounts.put(opened.labels().of(bowler), own));
        return accounts;
    }

    /** As it was shared, or else as it would be now. What the rounding leaves stays with the house. */
    Optional<Figures> fund() {
        int by = opened.competition().ledger().of(Entry.Kind.FUND_SHARED).stream()
                .map(Entry::week)
                .findFirst()
                .orElse(week);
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
                    Figure.name(share.place() + ". " + opened.labels().of(share.entrant())),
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
                amounts.exact(own.total(CHARGED)),
                amounts.exact(own.total(CREDITED)),
                amounts.exact(paid(own)),
                amounts.exact(own.owed()))));
        return new PlainTable(List.of("desk.name", "money.charged", "money.won", "money.paid", "money.owes"), rows);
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

    /** What a line is, and how much. */
    String said(Entry entry) {
        String amount = entry.kind() == Entry.Kind.FUND_SHARED ? "" : " " + amounts.shown(entry.amount());
        return page.t("money.kind." + entry.kind().name())
                + (entry.note().isEmpty() ? "" : " (" + entry.note() + ")")
                + amount;
    }

    private Figures.Entry line(String key, long amount) {
        return Figures.Entry.of(Figure.name(page.t(key)), money(amount));
    }

    private Figure money(long amount) {
        return Figure.number(amounts.shown(amount));
    }

    private List<Figure> head(String first, String... numbers) {
        return Stream.concat(
                        Stream.of(Figure.text(first.isEmpty() ? "" : page.t(first))),
                        Stream.of(numbers).map(key -> Figure.number(page.t(key))))
                .toList();
    }
}
