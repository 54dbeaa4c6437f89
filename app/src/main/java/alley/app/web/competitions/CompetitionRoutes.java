package alley.app.web.competitions;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.words.BowlerTables;
import alley.app.tables.Table;
import alley.app.tables.TitledTable;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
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
    public record Listing(
            List<Offered> all, List<Competitions.Listed> damaged, List<String> presets, List<SettingField> fields) {}

    /** One competition of the list: its name, its main button, and for the host its other tabs. */
    public record Offered(FormatPages.Link title, FormatPages.Link main, List<FormatPages.Link> others) {}

    /**
     * The page of a week's standings sheet.
     *
     * @param earlier the week before, or 0 if the reader can't go there, and later likewise
     */
    public record Standings(
            Header header,
            SheetView sheet,
            List<FormatPages.Link> links,
            List<FormatPages.Link> downloads,
            int earlier,
            int later,
            boolean draft) {}

    /** Adds the routes that all formats share, and each format's own. */
    public static void add(RoutesConfig routes, Site site, PagesByFormat formats) {
        Edits edits = new Edits(routes, site);
        new CompetitionRoutes(site, formats).add(routes);
        new SetUpRoutes(site, formats).add(edits);
        new WeekRoutes(site, formats).add(edits);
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
        routes.get(Edits.COMPETITION + "/site.zip", ctx -> {
            Opened opened = site.competitions().open(Edits.id(ctx));
            byte[] zip = new SeasonSite(
                            site,
                            opened,
                            formats.of(opened),
                            site.pages().of(ctx).language())
                    .zip();
            Pages.download(ctx, "season.zip", "application/zip").result(zip);
        });
    }

    private void file(Context ctx) throws IOException {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(site, ctx, opened);
        String page = new SeasonSite(
                        site, opened, formats.of(opened), site.pages().of(ctx).language())
                .weekAlone(week);
        Pages.download(ctx, "standings-week-" + week + ".html", "text/html;charset=utf-8")
                .result(page.getBytes(UTF_8));
    }

    private void list(Context ctx) {
        boolean host = site.access().isHost(ctx);
        Page page = site.pages().of(ctx);
        List<Competitions.Listed> stored = site.competitions().all();
        List<Competitions.Listed> damaged =
                stored.stream().filter(each -> host && each.isDamaged()).toList();
        List<Offered> all = stored.stream()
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
        site.pages().show(ctx, "competitions/list.jte", new Listing(all, damaged, presets, fields));
    }

    private static Offered forHost(Competitions.Listed listed, Page page) {
        return new Offered(
                new FormatPages.Link(listed.name(), Header.Tab.STANDINGS.path(listed.id())),
                link(Header.Tab.SCORES, listed, page),
                Stream.of(Header.Tab.values())
                        .filter(tab -> tab != Header.Tab.SCORES)
                        .map(tab -> link(tab, listed, page))
                        .toList());
    }

    private Offered forMembers(Competitions.Listed listed, Page page) {
        FormatPages.Link main = formats.named(listed.format()).membersLink(listed.id(), page);
        return new Offered(new FormatPages.Link(listed.name(), main.path()), main, List.of());
    }

    private static FormatPages.Link link(Header.Tab tab, Competitions.Listed listed, Page page) {
        return new FormatPages.Link(page.t(tab.label()), tab.path(listed.id()));
    }

    /** The week that was asked for, or else the latest, if the reader may see it. */
    public static int visibleWeek(Site site, Context ctx, Opened opened) {
        boolean host = site.access().isHost(ctx);
        int published = opened.competition().published();
        int week = Fields.number(ctx, "week", host ? opened.season().latestWeek() : published);
        if (week < 0 || week > Competition.MOST_WEEKS || (!host && (week == 0 || week > published))) {
            throw new Problem(ErrorCode.NOT_FOUND, "league.not-published");
        }
        return week;
    }

    private void standings(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(site, ctx, opened);
        Page page = site.pages().of(ctx);
        int published = opened.competition().published();
        FormatPages format = formats.of(opened);
        List<FormatPages.Link> downloads = new ArrayList<>(
                List.of(new FormatPages.Link(page.t("league.save-page"), path(opened.id()) + "/file?week=" + week)));
        if (page.host() && published > 0) {
            downloads.add(new FormatPages.Link(page.t("league.save-site"), Edits.path(opened.id()) + "/site.zip"));
        }
        downloads.addAll(Printable.downloads(page.t("league.standings"), tablePath(opened, week, "standings")));
        downloads.addAll(Printable.downloads(page.t("bowlers.title"), tablePath(opened, week, "bowlers")));
        site.pages()
                .show(
                        ctx,
                        "competitions/standings.jte",
                        new Standings(
                                Header.of(site, opened, Header.Tab.STANDINGS, page),
                                SheetView.of(site, opened, format, week, page),
                                format.links(opened, week, page),
                                downloads,
                                Math.max(0, week - 1),
                                week < (page.host() ? opened.lastWeek() : published) ? week + 1 : 0,
                                week > published));
    }

    private void recaps(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(site, ctx, opened);
        Page page = site.pages().of(ctx);
        SheetView sheet = SheetView.of(site, opened, formats.of(opened), week, page);
        Content body = formats.of(opened)
                .recaps(opened, week, TeamId.NONE, page)
                .<Content>map(part -> site.pages().part(part.template(), page, part.view()))
                .orElse(sheet.body());
        List<String> about = Stream.concat(Stream.of(page.t("league.recaps")), sheet.about().stream())
                .toList();
        show(
                ctx,
                opened,
                week,
                new SheetView(sheet.name(), week, page.t("league.recaps"), about, body, sheet.printed()),
                List.of());
    }

    private void averages(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(site, ctx, opened);
        Page page = site.pages().of(ctx);
        Table<?> table = averagesTable(opened, week, page);
        SheetView sheet = SheetView.ofTables(
                site,
                opened,
                List.of(
                        page.t("league.final-averages"),
                        page.say(opened.labels().week(week))),
                List.of(new TitledTable("", table)),
                page);
        show(
                ctx,
                opened,
                week,
                sheet,
                Printable.downloads(page.t("league.final-averages"), tablePath(opened, week, "averages")));
    }

    private void show(Context ctx, Opened opened, int week, SheetView sheet, List<FormatPages.Link> more) {
        Page page = site.pages().of(ctx);
        FormatPages.Link back = new FormatPages.Link(page.t("league.standings"), path(opened.id()) + "?week=" + week);
        new Printable(
                        Header.of(site, opened, Header.Tab.STANDINGS, page),
                        sheet,
                        Stream.concat(Stream.of(back), more.stream()).toList())
                .show(site, ctx);
    }

    private static String tablePath(Opened opened, int week, String of) {
        return path(opened.id()) + "/table?week=" + week + "&of=" + of + "&";
    }

    private void table(Context ctx) throws IOException {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(site, ctx, opened);
        Page page = site.pages().of(ctx);
        switch (Fields.text(ctx, "of")) {
            case "bowlers" ->
                Printable.download(ctx, "bowlers-week-" + week, opened.kind().bowlers(opened, week), page);
            case "averages" ->
                Printable.download(ctx, "averages-week-" + week, averagesTable(opened, week, page), page);
            default ->
                Printable.download(ctx, "standings-week-" + week, opened.kind().ranking(opened, week), page);
        }
    }

    private static Table<?> averagesTable(Opened opened, int week, Page page) {
        return BowlerTables.averages(opened.season(), week, opened.labels(), page.host());
    }
}
