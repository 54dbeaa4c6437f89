package alley.app.web.competitions.money;

import alley.app.competitions.Editing;
import alley.app.competitions.Opened;
import alley.app.competitions.Treasurer;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Limits;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.Header;
import alley.app.web.competitions.PagesByFormat;
import alley.app.web.competitions.Printable;
import alley.app.web.competitions.SettingField;
import alley.app.web.competitions.SheetView;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.site.Site;
import alley.competition.Billing;
import alley.competition.money.Entry;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The treasurer's pages, which are the host's alone. */
public record MoneyRoutes(Site site, PagesByFormat formats) {
    public void add(Edits edits) {
        edits.routes()
                .get(
                        Edits.COMPETITION + "/money",
                        ctx -> site.pages()
                                .show(
                                        ctx,
                                        "competitions/money/page.jte",
                                        MoneyView.of(
                                                header(ctx),
                                                tables(ctx),
                                                site.competitions().today())));
        edits.routes().get(Edits.COMPETITION + "/money/statement", this::statement);
        edits.routes().get(Edits.COMPETITION + "/money/table", ctx -> {
            MoneyTables tables = tables(ctx);
            Printable.download(
                    ctx,
                    "statement-week-" + tables.week(),
                    switch (Fields.text(ctx, "of")) {
                        case "accounts" -> tables.accountsDownload();
                        case "payouts" -> new Payouts(tables).download();
                        default -> tables.entriesDownload();
                    },
                    tables.page());
        });
        edits.routes().get(Edits.COMPETITION + "/money/payouts", this::payouts);
        edits.inPlace("/money", MoneyRoutes::write);
        edits.inPlace(
                "/money/settle",
                (ctx, editing, week) -> new Treasurer(editing, week, Edits.form(ctx, editing))
                        .settle(
                                entry(ctx),
                                Fields.choice(ctx, "kind", Entry.Kind.class),
                                Fields.text(ctx, "bowler"),
                                Amounts.of(editing.competition())
                                        .read(Fields.text(ctx, "amount"), Message.of("money.amount"))));
        edits.inPlace("/money/strike", (ctx, editing, week) -> new Treasurer(editing, week).strike(entry(ctx)));
        edits.inPlace("/money/fees", (ctx, editing, week) -> SettingField.save(ctx, editing));
    }

    private static long entry(Context ctx) {
        return Fields.id("entry", Fields.text(ctx, "entry"));
    }

    private static void write(Context ctx, Editing editing, int week) {
        Entry.Kind kind = Fields.choice(ctx, "kind", Entry.Kind.class);
        String typed = Fields.text(ctx, "amount");
        long usual = kind == Entry.Kind.YEARLY_DUES
                ? editing.competition().format(week).fees().dues().yearly()
                : 0;
        long amount =
                typed.isBlank() ? usual : Amounts.of(editing.competition()).read(typed, Message.of("money.amount"));
        new Treasurer(editing, week, Edits.form(ctx, editing))
                .write(
                        entry(ctx),
                        kind,
                        Fields.text(ctx, "bowler"),
                        amount,
                        Fields.text(ctx, kind == Entry.Kind.YEARLY_DUES ? "year" : "note"));
    }

    private Header header(Context ctx) {
        return Header.of(
                site,
                site.competitions().open(Edits.id(ctx)),
                Header.Tab.MONEY,
                site.pages().of(ctx));
    }

    private MoneyTables tables(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = Limits.week(Fields.number(
                ctx,
                "week",
                Treasurer.currentWeek(opened.season(), site.competitions().today())));
        return new MoneyTables(
                opened,
                week,
                Billing.upTo(opened.season(), week),
                Amounts.of(opened.competition()),
                site.pages().of(ctx));
    }

    private void payouts(Context ctx) {
        MoneyTables tables = tables(ctx);
        Page page = tables.page();
        List<String> about = Stream.concat(Stream.of(page.t("money.payouts")), tables.when().map(page::say).stream())
                .toList();
        String path = Header.Tab.MONEY.path(tables.opened().id()) + "/table?week=" + tables.week() + "&of=payouts&";
        List<TitledTable> parts = new ArrayList<>(new Payouts(tables).all());
        parts.addAll(1, formats.of(tables.opened()).prizeLists(tables.opened(), page));
        new Printable(
                        header(ctx),
                        SheetView.ofTables(site, tables.opened(), about, parts, page),
                        Printable.downloads(page.t("money.payouts"), path))
                .show(site, ctx);
    }

    private void statement(Context ctx) {
        MoneyTables tables = tables(ctx);
        Page page = tables.page();
        Opened opened = tables.opened();
        List<TitledTable> parts = new ArrayList<>(List.of(
                new TitledTable(page.t("money.summary"), tables.summary()),
                new TitledTable(page.t("money.accounts"), tables.accounts())));
        tables.when().ifPresent(week -> parts.add(1, new TitledTable(page.t("money.balances"), tables.weeks())));
        tables.fund()
                .ifPresent(fund -> parts.add(new TitledTable(
                        page.t("money.fund") + " · " + page.say(opened.labels().week(tables.fundWeek())), fund)));
        String path = Header.Tab.MONEY.path(opened.id()) + "/table?week=" + tables.week() + "&of=";
        List<FormatPages.Link> links = new ArrayList<>(Printable.downloads(page.t("money.entries"), path + "entries&"));
        links.addAll(Printable.downloads(page.t("money.accounts"), path + "accounts&"));
        new Printable(
                        header(ctx),
                        SheetView.ofTables(
                                site,
                                opened,
                                Stream.concat(
                                                Stream.of(page.t("money.statement")),
                                                tables.when().map(week -> page.t("money.up-to", week)).stream())
                                        .toList(),
                                parts,
                                page),
                        links)
                .show(site, ctx);
    }
}
