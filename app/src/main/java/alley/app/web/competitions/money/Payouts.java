package alley.app.web.competitions.money;

import alley.app.competitions.words.PlainTable;
import alley.app.web.competitions.sheet.Figures;
import alley.app.web.competitions.sheet.Figures.Figure;
import alley.app.web.http.Page;
import alley.competition.money.Entry;
import alley.competition.money.Pot;
import alley.competition.money.Sharing;
import alley.competition.money.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** Who is paid what for one week, or for a whole tournament, and how each pot balances. */
record Payouts(MoneyTables book) {
    private SortedMap<String, Statement> winners() {
        SortedMap<String, Statement> winners = book.byName();
        winners.replaceAll((name, own) -> own.inWeek(book.week())
                .only(entry -> List.of(Entry.Kind.PRIZE, Entry.Kind.AWARD, Entry.Kind.REFUND)
                        .contains(entry.kind())));
        winners.values().removeIf(own -> own.entries().isEmpty());
        return winners;
    }

    private String reasons(Statement own) {
        return own.entries().stream().map(book::said).collect(Collectors.joining(" · "));
    }

    List<Figures.Titled> all() {
        Page page = book.page();
        List<Figures.Entry> rows = new ArrayList<>();
        winners()
                .forEach((name, own) -> rows.add(Figures.Entry.of(
                        Figure.name(name).strong(),
                        Figure.words(reasons(own)),
                        book.money(-own.owed()).strong())));
        rows.add(Figures.Entry.of(
                Figure.text(page.t("board.total")).heading(2),
                book.money(-winners().values().stream()
                                .mapToLong(Statement::owed)
                                .sum())
                        .strong()));
        List<Figures.Entry> pots = new ArrayList<>();
        for (Pot pot : book.opened().season().pots(book.week())) {
            if (!pot.isEmpty()) {
                pots.add(balance(pot));
            }
        }
        Figures.Titled paid = new Figures.Titled("", Figures.of("payouts", List.of(), rows));
        List<Figure> head = new ArrayList<>(book.head(
                "",
                "money.kind.ENTRY_FEE",
                "money.added",
                "money.carried",
                "side.prizes",
                "money.kind.REFUND",
                "money.undecided",
                "money.house"));
        List.of(2, 3, 5, 6).forEach(column -> head.set(column, head.get(column).wide()));
        return pots.isEmpty()
                ? List.of(paid)
                : List.of(paid, new Figures.Titled(page.t("money.pots"), Figures.of("pots", head, pots)));
    }

    private Figures.Entry balance(Pot pot) {
        return Figures.Entry.of(
                Figure.name(pot.name()),
                book.money(pot.paidIn()),
                book.money(pot.added()).wide(),
                book.money(pot.carried()).wide(),
                book.money(Sharing.sum(pot.prizes().values())),
                book.money(Sharing.sum(pot.refunds().values())).wide(),
                book.money(pot.undecided()).wide(),
                book.money(pot.house())
                        .strong()
                        .small(pot.house() < 0 ? book.page().t("money.pot-short") : ""));
    }

    PlainTable plain() {
        List<List<Object>> rows = new ArrayList<>();
        winners().forEach((name, own) -> rows.add(List.of(name, book.amounts().exact(-own.owed()), reasons(own))));
        return new PlainTable(List.of("desk.name", "money.amount", "money.what"), rows);
    }
}
