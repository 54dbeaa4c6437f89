package alley.app.web.lanes;

import static java.util.stream.Collectors.joining;

import alley.app.lanes.Keys;
import alley.app.lanes.Scoreboard;
import alley.app.store.Backups;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import alley.app.web.site.Listeners;
import alley.app.web.site.Site;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Rules;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The lobby, where anyone picks a lane to watch, and the Desk, where the host runs the evening. */
public final class DeskRoutes {
    private static final int PAGE_SIZE = 25;
    private static final int REMEMBERED = 200;

    private final Site site;

    /** The Desk. Its form starts from an earlier match's line-up, if one was picked. */
    public record Desk(List<LaneCard> tonight, List<String> names, Optional<Scoreboard> like, Listeners listeners) {
        public List<LineUpForm.Row> rows() {
            List<LineUpForm.Row> rows = new ArrayList<>(
                    LineUpForm.rows(like.map(sheet -> sheet.match().lineUp()).orElse(List.of())));
            rows.addAll(
                    Collections.nCopies(Math.max(0, Match.MOST_PLAYERS - rows.size()), new LineUpForm.Row("", "", "")));
            return rows;
        }

        public boolean baker() {
            return like.stream()
                    .flatMap(sheet -> sheet.match().players().stream())
                    .anyMatch(Player::isBaker);
        }

        public Rules rules() {
            return like.map(sheet -> sheet.match().rules()).orElse(Rules.TENPIN);
        }
    }

    /** A series with the link that hands its key over, if a phone could follow it. */
    public record Handover(Scoreboard sheet, Optional<String> link) {
        public String names() {
            return sheet.match().lineUp().stream().map(Player::name).collect(joining(", "));
        }
    }

    public record Phones(Listeners listeners, String hostPath) {}

    public record Past(List<Scoreboard> sheets, int page, boolean more) {
        public static String totals(Scoreboard board) {
            return board.match().players().stream()
                    .map(player -> player.name() + " " + player.total())
                    .collect(joining(", "));
        }
    }

    public DeskRoutes(Site site) {
        this.site = site;
    }

    public void add(RoutesConfig routes) {
        routes.get("/", this::lobby);
        routes.get("/live", this::stream);
        routes.before("/desk", site.access()::requireHost).before("/desk/*", site.access()::requireHost);
        routes.get("/desk", this::desk);
        routes.post("/desk/matches", this::start);
        routes.post("/desk/matches/{id}/next", ctx -> {
            site.lanes().next(ctx.pathParam("id"), Match::lineUp);
            Pages.goTo(ctx, "/desk");
        });
        routes.get("/desk/matches", this::past);
        routes.get("/desk/series/{series}", this::handover);
        routes.post("/desk/series/{series}/revoke", ctx -> {
            site.alley().scorerKeys().revoke(ctx.pathParam("series"));
            Pages.goTo(ctx, "/desk/series/" + Page.encode(ctx.pathParam("series")));
        });
        routes.get(
                "/desk/phones",
                ctx -> site.pages()
                        .show(
                                ctx,
                                "desk/phones.jte",
                                new Phones(site.listeners(), site.access().hostPath())));
        routes.post("/desk/phones", this::phones);
        routes.get("/desk/backup", this::backup);
    }

    private void lobby(Context ctx) {
        if (site.access().isHost(ctx)) {
            Pages.goTo(ctx, "/desk");
        } else {
            site.pages().show(ctx, "desk/lobby.jte", LaneCard.of(site.boards().tonight()));
        }
    }

    private void stream(Context ctx) throws IOException {
        Page page = Page.shared(site.pages().of(ctx).language(), site.access().isHost(ctx));
        site.live().stream(
                ctx,
                new Live.View(
                        "lanes " + page.language() + page.host(),
                        List.of(Live.ALL_LANES),
                        true,
                        () -> site.pages()
                                .render(
                                        "desk/lanes.jte",
                                        page,
                                        LaneCard.of(site.boards().tonight()))));
    }

    private void desk(Context ctx) {
        Optional<Scoreboard> like = Optional.ofNullable(ctx.queryParam("like")).map(site.boards()::of);
        site.pages()
                .show(
                        ctx,
                        "desk/page.jte",
                        new Desk(
                                LaneCard.of(site.boards().tonight()),
                                site.lanes().rememberedNames(REMEMBERED),
                                like,
                                site.listeners()));
    }

    private void start(Context ctx) {
        Scoreboard sheet = site.lanes()
                .start(
                        Rules.named(Fields.text(ctx, "rules")),
                        LineUpForm.read(ctx, team -> ctx.formParam("baker") != null),
                        Fields.text(ctx, "lane"),
                        null);
        Pages.goTo(ctx, "/desk/series/" + sheet.stored().seriesId());
    }

    private void past(Context ctx) {
        int page = Math.max(1, Math.min(Fields.number(ctx, "page", 1), Integer.MAX_VALUE / PAGE_SIZE));
        List<Scoreboard> sheets = site.boards().past((page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
        site.pages()
                .show(
                        ctx,
                        "desk/past.jte",
                        new Past(sheets.stream().limit(PAGE_SIZE).toList(), page, sheets.size() > PAGE_SIZE));
    }

    private void handover(Context ctx) {
        String series = ctx.pathParam("series");
        site.pages()
                .show(
                        ctx,
                        "desk/series.jte",
                        new Handover(
                                site.boards().ofSeries(series, 0),
                                site.outsideAddress(ctx)
                                        .map(address -> address + site.access().scorerPath(series))));
    }

    private void phones(Context ctx) {
        site.listeners().choose(Fields.text(ctx, "address"));
        site.listeners().setOpen(!Fields.text(ctx, "open").equals("no"));
        String series = Fields.text(ctx, "series");
        Pages.goTo(ctx, series.isEmpty() ? "/desk/phones" : "/desk/series/" + Page.encode(series));
    }

    private void backup(Context ctx) throws IOException {
        Path copy = site.alley().store().folder().transfers().resolve("download-" + Keys.secret() + ".db");
        Backups.backUp(site.alley().store().folder(), copy);
        Pages.download(ctx, "alley-" + LocalDate.now(ZoneId.systemDefault()) + ".db", "application/vnd.sqlite3")
                .result(Files.newInputStream(copy, StandardOpenOption.DELETE_ON_CLOSE));
    }
}
