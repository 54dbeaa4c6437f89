package alley.app.web.competitions;

import alley.app.leagues.Fixtures;
import alley.app.leagues.League;
import alley.app.leagues.LeagueImport;
import alley.app.leagues.Preset;
import alley.app.leagues.RosterFile;
import alley.app.leagues.ScoresFile;
import alley.app.leagues.SeasonFile;
import alley.app.leagues.SettingsFile;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.bowling.league.Member;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.UploadedFile;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The host's pages for a league's rules, roster, schedule and files. */
public final class LeagueSetUpRoutes {
    private static final String LEAGUE = "/desk/leagues/{id}";

    private final Site site;

    /** What an upload would change, or has. The fault is why it can't be stored. */
    public record Changes(long league, List<Message> changes, boolean stored, Optional<Message> fault) {}

    public record SetUp(League league, List<String> names) {}

    public LeagueSetUpRoutes(Site site) {
        this.site = site;
    }

    public void add(RoutesConfig routes) {
        routes.post("/desk/leagues", this::create);
        routes.get(
                LEAGUE,
                ctx -> site.pages()
                        .show(
                                ctx,
                                "leagues/setUp.jte",
                                new SetUp(league(ctx), site.lanes().rememberedNames(200))));
        post(
                routes,
                "/rules",
                (ctx, id) -> site.leagues()
                        .setRules(
                                id,
                                Fields.text(ctx, "name"),
                                settings(ctx, league(ctx).settings())));
        post(routes, "/roster", (ctx, id) -> site.leagues().setRoster(id, roster(ctx)));
        post(
                routes,
                "/team",
                (ctx, id) -> site.leagues().renameTeam(id, Fields.text(ctx, "team"), Fields.text(ctx, "name")));
        post(
                routes,
                "/schedule",
                (ctx, id) -> new Fixtures(site.leagues())
                        .roundRobin(
                                id,
                                ctx.formParams("team"),
                                Fields.number(ctx, "from"),
                                Fields.number(ctx, "to"),
                                Fields.number(ctx, "lane"),
                                Fields.date(ctx, "date")));
        routes.post(LEAGUE + "/delete", ctx -> {
            site.leagues().delete(Fields.number(ctx, "id"));
            Pages.goTo(ctx, "/leagues");
        });
        routes.post(LEAGUE + "/import", this::upload);
        for (SeasonFile file : SeasonFile.values()) {
            routes.get(
                    LEAGUE + "/" + file.fileName(),
                    ctx -> file.write(
                            league(ctx).season(),
                            Pages.download(ctx, file.fileName(), "text/plain;charset=utf-8")
                                    .outputStream()));
        }
    }

    private void post(RoutesConfig routes, String below, BiConsumer<Context, Integer> change) {
        routes.post(LEAGUE + below, ctx -> {
            change.accept(ctx, Fields.number(ctx, "id"));
            site.live().redrawAll();
            Pages.goTo(ctx, "/desk/leagues/" + Fields.number(ctx, "id"));
        });
    }

    private League league(Context ctx) {
        return site.leagues().get(Fields.number(ctx, "id"));
    }

    private void create(Context ctx) {
        Preset preset = Stream.of(Preset.values())
                .filter(each -> each.name().equals(ctx.formParam("preset")))
                .findFirst()
                .orElseThrow(() -> new Problem("web.bad-field", "preset"));
        Settings settings = settings(ctx, preset.settings());
        Pages.goTo(
                ctx,
                "/desk/leagues/"
                        + site.leagues()
                                .create(
                                        Fields.text(ctx, "name"),
                                        preset == Preset.HANDICAP ? settings : settings.with(Setting.PERCENT, "")));
    }

    private static Settings settings(Context ctx, Settings before) {
        Settings settings = before;
        for (Setting setting : Setting.values()) {
            String typed = ctx.formParam(setting.key());
            settings = typed == null ? settings : SettingsFile.with(settings, setting, typed);
        }
        return settings;
    }

    private static List<Member> roster(Context ctx) {
        return Fields.rows(ctx, "bowler", "team", "entering", "handicap", "guest").stream()
                .filter(row -> !row.get(0).isBlank())
                .map(row -> RosterFile.member(
                        row.get(0),
                        row.get(1),
                        row.get(2),
                        row.get(3),
                        row.get(4).equals("yes")))
                .toList();
    }

    private void upload(Context ctx) {
        League league = league(ctx);
        boolean store = ctx.queryParam("store") != null;
        Changes changes;
        try {
            Function<String, Optional<UploadedFile>> chosen =
                    name -> Fields.files(ctx, name).stream().findFirst();
            LeagueImport files = new LeagueImport(
                    chosen.apply("settings")
                            .map(file -> SettingsFile.read(file.filename(), file::content))
                            .orElse(null),
                    chosen.apply("roster")
                            .map(file -> RosterFile.read(file.filename(), file::content, Fields.hints(ctx)))
                            .orElse(null),
                    chosen.apply("scores")
                            .map(file -> ScoresFile.read(file.filename(), file::content, Fields.hints(ctx)))
                            .orElse(null),
                    Fields.number(ctx, "week", 0),
                    ctx.formParam("add-bowlers") != null);
            if (files.settings() == null && files.roster() == null && files.scores() == null) {
                throw new Problem("import.choose");
            }
            changes = new Changes(
                    league.id(), site.leagues().bringIn(league.name(), files, !store), store, Optional.empty());
        } catch (Problem fault) {
            changes = new Changes(league.id(), List.of(), false, Optional.of(fault.message()));
        }
        if (changes.stored()) {
            site.live().redrawAll();
            ctx.header("HX-Refresh", "true");
        }
        site.pages().show(ctx, "leagues/changes.jte", changes);
    }
}
