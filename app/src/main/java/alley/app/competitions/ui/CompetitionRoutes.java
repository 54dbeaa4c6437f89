package alley.app.competitions.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.words.BowlerTables;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Page;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import alley.competition.core.Competition;
import alley.competition.roster.TeamId;
import alley.competition.settings.CommonSettings;
import gg.jte.Content;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What members see of a competition: the weeks that have been published. The host sees every week. */
public record CompetitionRoutes(Site site, PagesByFormat formats) {
    /** The competitions that the reader may see, and for the host the rules that a new one is asked for. */
    public record ListPage(
            List<ListItem> all, List<Competitions.Summary> damaged, List<String> presets, List<SettingField> fields) {}

    /** One competition of the list: its name, its main button, and for the host its other tabs. */
    public record ListItem(FormatPages.Link title, FormatPages.Link main, List<FormatPages.Link> others) {}

    /**
     * The page of a week's standings sheet.
     *
     * @param earlier the week before, or 0 if the reader can't go there, and later likewise
     */
    public record StandingsPage(
            PageHeader header,
            StandingsSheet sheet,
            List<FormatPages.Link> links,
            List<FormatPages.Link> downloads,
            int earlier,
            int later,
            boolean draft) {}

    /** Adds the routes that all formats share, and each format's own. */
    public static void add(RoutesConfig routes, Site site, PagesByFormat formats) {
        EditRoutes edits = new EditRoutes(routes, site);
        new CompetitionRoutes(site, formats).add(routes);
        new SetUpRoutes(site, formats).add(edits);
        new SessionRoutes(site, formats).add(edits);
        new HistoryRoutes(site).add(routes);
        new FileRoutes(site).add(routes);
        RuleListView.add(edits);
        formats.all().forEach(format -> format.add(edits));
    }

    public static String path(long id) {
        return "/leagues/" + id;
    }

    private void add(RoutesConfig routes) {
        routes.get("/leagues", this::list);
        routes.get("/leagues/{id}", site.ofResults(this::standings));
        routes.get("/leagues/{id}/recap", site.ofResults(this::recaps));
        routes.get("/leagues/{id}/averages", site.ofResults(this::averages));
        routes.get("/leagues/{id}/table", site.ofResults(this::table));
        routes.get("/leagues/{id}/file", site.ofResults(this::file));
        routes.get(EditRoutes.COMPETITION + "/site.zip", ctx -> {
            CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
            byte[] zip = new SeasonSite(
                            site, snapshot, formats.of(snapshot), site.page(ctx).language())
                    .zip();
            PageRenderer.download(ctx, "season.zip", "application/zip").result(zip);
        });
    }

    private void file(Context ctx) throws IOException {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        int session = visibleSession(site, ctx, snapshot);
        String page = new SeasonSite(
                        site, snapshot, formats.of(snapshot), site.page(ctx).language())
                .sessionAlone(session);
        PageRenderer.download(ctx, "standings-week-" + session + ".html", "text/html;charset=utf-8")
                .result(page.getBytes(UTF_8));
    }

    private void list(Context ctx) {
        boolean host = site.access().isHost(ctx);
        Page page = site.page(ctx);
        List<Competitions.Summary> stored = site.competitions().all();
        List<Competitions.Summary> damaged =
                stored.stream().filter(each -> host && each.isDamaged()).toList();
        List<ListItem> all = stored.stream()
                .filter(each -> !each.isDamaged())
                .filter(each -> host || each.isPublic())
                .map(each -> host ? forHost(each, page) : forMembers(each, page))
                .toList();
        List<SettingField> fields = Stream.of(
                        CommonSettings.RULES,
                        CommonSettings.GAMES,
                        CommonSettings.TEAM_SIZE,
                        CommonSettings.HANDICAP_PERCENT,
                        CommonSettings.HANDICAP_BASE)
                .map(setting -> new SettingField(setting, SetUpRoutes.SUGGESTED.text(setting)))
                .toList();
        List<String> presets =
                List.copyOf(site.competitions().catalog().presets().keySet());
        site.show(ctx, "competitions/list.jte", new ListPage(all, damaged, presets, fields));
    }

    private static ListItem forHost(Competitions.Summary listed, Page page) {
        return new ListItem(
                new FormatPages.Link(listed.name(), PageHeader.Tab.STANDINGS.path(listed.id())),
                link(PageHeader.Tab.SCORES, listed, page),
                Stream.of(PageHeader.Tab.values())
                        .filter(tab -> tab != PageHeader.Tab.SCORES)
                        .map(tab -> link(tab, listed, page))
                        .toList());
    }

    private ListItem forMembers(Competitions.Summary listed, Page page) {
        FormatPages.Link main = formats.named(listed.format()).membersLink(listed.id(), page);
        return new ListItem(new FormatPages.Link(listed.name(), main.path()), main, List.of());
    }

    private static FormatPages.Link link(PageHeader.Tab tab, Competitions.Summary listed, Page page) {
        return new FormatPages.Link(page.t(tab.label()), tab.path(listed.id()));
    }

    /** The week that was asked for, or else the latest, if the reader may see it. */
    public static int visibleSession(Site site, Context ctx, CompetitionSnapshot snapshot) {
        boolean host = site.access().isHost(ctx);
        int published = snapshot.competition().published();
        int session =
                RequestFields.number(ctx, "week", host ? snapshot.results().latestSession() : published);
        if (session < 0 || session > Competition.MAX_SESSIONS || (!host && (session == 0 || session > published))) {
            throw new Problem(ErrorCode.NOT_FOUND, "league.not-published");
        }
        return session;
    }

    private void standings(Context ctx) {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        int session = visibleSession(site, ctx, snapshot);
        Page page = site.page(ctx);
        int published = snapshot.competition().published();
        FormatPages format = formats.of(snapshot);
        List<FormatPages.Link> downloads = new ArrayList<>(List.of(
                new FormatPages.Link(page.t("league.save-page"), path(snapshot.id()) + "/file?week=" + session)));
        if (page.host() && published > 0) {
            downloads.add(
                    new FormatPages.Link(page.t("league.save-site"), EditRoutes.path(snapshot.id()) + "/site.zip"));
        }
        downloads.addAll(
                PrintablePage.downloads(page.t("league.standings"), tablePath(snapshot, session, "standings")));
        downloads.addAll(PrintablePage.downloads(page.t("bowlers.title"), tablePath(snapshot, session, "bowlers")));
        site.show(
                ctx,
                "competitions/standings.jte",
                new StandingsPage(
                        PageHeader.of(site, snapshot, PageHeader.Tab.STANDINGS, page),
                        StandingsSheet.of(site, snapshot, format, session, page),
                        format.links(snapshot, session, page),
                        downloads,
                        Math.max(0, session - 1),
                        session < (page.host() ? snapshot.lastSession() : published) ? session + 1 : 0,
                        session > published));
    }

    private void recaps(Context ctx) {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        int session = visibleSession(site, ctx, snapshot);
        Page page = site.page(ctx);
        StandingsSheet sheet = StandingsSheet.of(site, snapshot, formats.of(snapshot), session, page);
        Content body = formats.of(snapshot)
                .recaps(snapshot, session, TeamId.NONE, page)
                .<Content>map(part -> part.render(site, page))
                .orElse(sheet.body());
        List<String> about = Stream.concat(Stream.of(page.t("league.recaps")), sheet.about().stream())
                .toList();
        show(
                ctx,
                snapshot,
                session,
                new StandingsSheet(sheet.name(), session, page.t("league.recaps"), about, body, sheet.printed()),
                List.of());
    }

    private void averages(Context ctx) {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        int session = visibleSession(site, ctx, snapshot);
        Page page = site.page(ctx);
        Table<?> table = averagesTable(snapshot, session, page);
        StandingsSheet sheet = StandingsSheet.ofTables(
                site,
                snapshot,
                List.of(
                        page.t("league.final-averages"),
                        page.say(snapshot.labels().session(session))),
                List.of(new TitledTable("", table)),
                page);
        show(
                ctx,
                snapshot,
                session,
                sheet,
                PrintablePage.downloads(page.t("league.final-averages"), tablePath(snapshot, session, "averages")));
    }

    private void show(
            Context ctx, CompetitionSnapshot snapshot, int session, StandingsSheet sheet, List<FormatPages.Link> more) {
        Page page = site.page(ctx);
        FormatPages.Link back =
                new FormatPages.Link(page.t("league.standings"), path(snapshot.id()) + "?week=" + session);
        new PrintablePage(
                        PageHeader.of(site, snapshot, PageHeader.Tab.STANDINGS, page),
                        sheet,
                        Stream.concat(Stream.of(back), more.stream()).toList())
                .show(site, ctx);
    }

    private static String tablePath(CompetitionSnapshot snapshot, int session, String of) {
        return path(snapshot.id()) + "/table?week=" + session + "&of=" + of + "&";
    }

    private void table(Context ctx) throws IOException {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        int session = visibleSession(site, ctx, snapshot);
        Page page = site.page(ctx);
        switch (RequestFields.text(ctx, "of")) {
            case "bowlers" ->
                PrintablePage.download(
                        ctx, "bowlers-week-" + session, snapshot.module().bowlers(snapshot, session), page);
            case "averages" ->
                PrintablePage.download(ctx, "averages-week-" + session, averagesTable(snapshot, session, page), page);
            default ->
                PrintablePage.download(
                        ctx, "standings-week-" + session, snapshot.module().ranking(snapshot, session), page);
        }
    }

    private static Table<?> averagesTable(CompetitionSnapshot snapshot, int session, Page page) {
        return BowlerTables.averages(snapshot.results(), session, snapshot.labels(), page.host());
    }
}
