package alley.app.competitions.ui.money;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Treasurer;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.FormatPages;
import alley.app.competitions.ui.PageHeader;
import alley.app.competitions.ui.PagesByFormat;
import alley.app.competitions.ui.PrintablePage;
import alley.app.competitions.ui.SettingField;
import alley.app.competitions.ui.StandingsSheet;
import alley.app.tables.TitledTable;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import alley.competition.core.Billing;
import alley.competition.money.LedgerLine;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The treasurer's pages, which are the host's alone. */
public record MoneyRoutes(Site site, PagesByFormat formats) {
    public void add(EditRoutes edits) {
        edits.routes()
                .get(
                        EditRoutes.COMPETITION + "/money",
                        ctx -> site.show(
                                ctx,
                                "competitions/money/page.jte",
                                MoneyView.of(
                                        header(ctx),
                                        tables(ctx),
                                        site.competitions().today())));
        edits.routes().get(EditRoutes.COMPETITION + "/money/statement", this::statement);
        edits.routes().get(EditRoutes.COMPETITION + "/money/table", ctx -> {
            MoneyTables tables = tables(ctx);
            PrintablePage.download(
                    ctx,
                    "statement-week-" + tables.session(),
                    switch (RequestFields.text(ctx, "of")) {
                        case "accounts" -> tables.accountsDownload();
                        case "payouts" -> new Payouts(tables).download();
                        default -> tables.entriesDownload();
                    },
                    tables.page());
        });
        edits.routes().get(EditRoutes.COMPETITION + "/money/payouts", this::payouts);
        edits.inPlace("/money", MoneyRoutes::write);
        edits.inPlace(
                "/money/settle",
                (ctx, draft, session) -> new Treasurer(draft, session, EditRoutes.form(ctx, draft))
                        .settle(
                                entry(ctx),
                                RequestFields.choice(ctx, "kind", LedgerLine.LineType.class),
                                RequestFields.text(ctx, "bowler"),
                                MoneyFormat.of(draft.competition())
                                        .read(RequestFields.text(ctx, "amount"), Message.of("money.amount"))));
        edits.inPlace("/money/strike", (ctx, draft, session) -> new Treasurer(draft, session).strike(entry(ctx)));
        edits.inPlace("/money/fees", (ctx, draft, session) -> SettingField.save(ctx, draft));
    }

    private static long entry(Context ctx) {
        return RequestFields.id("entry", RequestFields.text(ctx, "entry"));
    }

    private static void write(Context ctx, CompetitionDraft draft, int session) {
        LedgerLine.LineType kind = RequestFields.choice(ctx, "kind", LedgerLine.LineType.class);
        String typed = RequestFields.text(ctx, "amount");
        long usual = kind == LedgerLine.LineType.YEARLY_DUES
                ? draft.competition().format(session).fees().dues().yearly()
                : 0;
        long amount =
                typed.isBlank() ? usual : MoneyFormat.of(draft.competition()).read(typed, Message.of("money.amount"));
        new Treasurer(draft, session, EditRoutes.form(ctx, draft))
                .write(
                        entry(ctx),
                        kind,
                        RequestFields.text(ctx, "bowler"),
                        amount,
                        RequestFields.text(ctx, kind == LedgerLine.LineType.YEARLY_DUES ? "year" : "note"));
    }

    private PageHeader header(Context ctx) {
        return PageHeader.of(site, site.competitions().open(EditRoutes.id(ctx)), PageHeader.Tab.MONEY, site.page(ctx));
    }

    private MoneyTables tables(Context ctx) {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        int session = Limits.session(RequestFields.number(
                ctx,
                "week",
                Treasurer.currentSession(snapshot.results(), site.competitions().today())));
        return new MoneyTables(
                snapshot,
                session,
                Billing.upTo(snapshot.results(), session),
                MoneyFormat.of(snapshot.competition()),
                site.page(ctx));
    }

    private void payouts(Context ctx) {
        MoneyTables tables = tables(ctx);
        Page page = tables.page();
        List<String> about = Stream.concat(Stream.of(page.t("money.payouts")), tables.when().map(page::say).stream())
                .toList();
        String path =
                PageHeader.Tab.MONEY.path(tables.snapshot().id()) + "/table?week=" + tables.session() + "&of=payouts&";
        List<TitledTable> parts = new ArrayList<>(new Payouts(tables).all());
        parts.addAll(1, formats.of(tables.snapshot()).prizeLists(tables.snapshot(), page));
        new PrintablePage(
                        header(ctx),
                        StandingsSheet.ofTables(site, tables.snapshot(), about, parts, page),
                        PrintablePage.downloads(page.t("money.payouts"), path))
                .show(site, ctx);
    }

    private void statement(Context ctx) {
        MoneyTables tables = tables(ctx);
        Page page = tables.page();
        CompetitionSnapshot snapshot = tables.snapshot();
        List<TitledTable> parts = new ArrayList<>(List.of(
                new TitledTable(page.t("money.summary"), tables.summary()),
                new TitledTable(page.t("money.accounts"), tables.accounts())));
        tables.when().ifPresent(session -> parts.add(1, new TitledTable(page.t("money.balances"), tables.sessions())));
        tables.fund()
                .ifPresent(fund -> parts.add(new TitledTable(
                        page.t("money.fund") + " · "
                                + page.say(snapshot.labels().session(tables.fundSession())),
                        fund)));
        String path = PageHeader.Tab.MONEY.path(snapshot.id()) + "/table?week=" + tables.session() + "&of=";
        List<FormatPages.Link> links =
                new ArrayList<>(PrintablePage.downloads(page.t("money.entries"), path + "entries&"));
        links.addAll(PrintablePage.downloads(page.t("money.accounts"), path + "accounts&"));
        new PrintablePage(
                        header(ctx),
                        StandingsSheet.ofTables(
                                site,
                                snapshot,
                                Stream.concat(
                                                Stream.of(page.t("money.statement")),
                                                tables.when().map(session -> page.t("money.up-to", session)).stream())
                                        .toList(),
                                parts,
                                page),
                        links)
                .show(site, ctx);
    }
}
