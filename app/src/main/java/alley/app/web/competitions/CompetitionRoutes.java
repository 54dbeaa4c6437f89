package alley.app.web.competitions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.rules.Preset;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.words.PlainTable;
import alley.app.sheets.write.SheetWriter;
import alley.app.text.Problem;
import alley.app.web.http.Assets;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
import gg.jte.Content;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What members see of leagues and clubs: the weeks that have been published. The host sees every week. */
public record CompetitionRoutes(Site site, Function<Opened, FormatPages> formats) {
    /** The competitions that the reader may see, and for the host the rules that a new one is asked for. */
    public record Listing(List<Competitions.Listed> all, List<Preset> presets, List<SettingField> fields) {}

    /**
     * A week's standings sheet.
     *
     * @param earlier the week before, or 0 if the reader can't go there, and later likewise
     * @param styles for a copy that stands alone
     */
    public record Sheet(
            Header header,
            int week,
            String title,
            List<String> about,
            Content body,
            Optional<Content> recaps,
            int earlier,
            int later,
            boolean draft,
            String styles) {}

    /** Adds every route of leagues and clubs. The pages of each format are under its kind. */
    public static void add(RoutesConfig routes, Site site, Map<String, FormatPages> pages) {
        Function<Opened, FormatPages> formats =
                opened -> requireNonNull(pages.get(opened.kind().name()));
        Edits edits = new Edits(routes, site);
        new CompetitionRoutes(site, formats).add(routes);
        new SetUpRoutes(site, formats).add(edits);
        new WeekRoutes(site, formats).add(edits);
        new HistoryRoutes(site).add(routes);
        new FileRoutes(site).add(routes);
        pages.values().forEach(format -> format.add(edits));
    }

    private void add(RoutesConfig routes) {
        routes.get("/leagues", this::list);
        routes.get("/leagues/{id}", ctx -> site.pages().show(ctx, "competitions/standings.jte", sheet(ctx, "")));
        routes.get("/leagues/{id}/recap", ctx -> site.pages().show(ctx, "competitions/recaps.jte", sheet(ctx, "")));
        routes.get("/leagues/{id}/file", ctx -> {
            Sheet sheet = sheet(
                    ctx, new String(Assets.read("base.css"), UTF_8) + new String(Assets.read("league.css"), UTF_8));
            site.pages()
                    .show(
                            Pages.download(ctx, "standings-week-" + sheet.week() + ".html", "text/html"),
                            "competitions/file.jte",
                            sheet);
        });
        routes.get("/leagues/{id}/table", this::table);
    }

    private void list(Context ctx) {
        boolean host = site.access().isHost(ctx);
        List<Competitions.Listed> all = site.competitions().all().stream()
                .filter(each -> host || each.published() > 0)
                .toList();
        List<SettingField> fields = Stream.of(
                        Setting.RULES, Setting.GAMES, Setting.TEAM_SIZE, Setting.PERCENT, Setting.BASE)
                .map(setting -> SettingField.of(setting, Preset.HANDICAP.settings()))
                .toList();
        site.pages().show(ctx, "competitions/list.jte", new Listing(all, List.of(Preset.values()), fields));
    }

    private int visibleWeek(Context ctx, Opened opened) {
        boolean host = site.access().isHost(ctx);
        int published = opened.competition().published();
        int week = Fields.number(ctx, "week", host ? opened.season().latestWeek() : published);
        if (week < 0 || week > Competition.MOST_WEEKS || (!host && (week == 0 || week > published))) {
            throw new Problem("league.not-published");
        }
        return week;
    }

    private Sheet sheet(Context ctx, String styles) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(ctx, opened);
        Page page = site.pages().of(ctx);
        int published = opened.competition().published();
        List<String> about = new ArrayList<>(List.of(page.say(opened.labels().week(week))));
        opened.competition().date(week).ifPresent(date -> about.add(page.day(date)));
        site.competitions().amended(opened, week).ifPresent(at -> about.add(page.t("league.amended", page.when(at))));
        FormatPages format = formats.apply(opened);
        Function<FormatPages.Part, Content> drawn = part -> site.pages().part(part.template(), page, part.view());
        int later = week < (page.host() ? opened.lastWeek() : published) ? week + 1 : 0;
        return new Sheet(
                Header.of(site, opened, Header.Tab.STANDINGS, page),
                week,
                page.say(opened.labels().title(week)),
                about,
                drawn.apply(format.sheet(opened, week, page)),
                format.recaps(opened, week, page).map(drawn),
                Math.max(0, week - 1),
                later,
                week > published,
                styles);
    }

    private void table(Context ctx) throws IOException {
        Opened opened = site.competitions().open(Edits.id(ctx));
        int week = visibleWeek(ctx, opened);
        boolean bowlers = Fields.text(ctx, "of").equals("bowlers");
        PlainTable table =
                bowlers ? opened.kind().bowlers(opened, week) : opened.kind().ranking(opened, week);
        SheetWriter.Kind kind = SheetWriter.Kind.ofFile("." + Fields.text(ctx, "format"));
        Pages.download(ctx, (bowlers ? "bowlers" : "standings") + "-week-" + week + kind.ending(), kind.mediaType());
        Page page = site.pages().of(ctx);
        SheetWriter.write(
                kind,
                ctx.outputStream(),
                table.headings().stream().map(key -> page.t(key)).toList(),
                row -> table.rows().forEach(cells -> row.accept(new ArrayList<>(cells))));
    }
}
