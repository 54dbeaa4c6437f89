package alley.app.web.desk;

import static java.util.stream.Collectors.joining;

import alley.app.games.StoredMatch;
import alley.app.lanes.House;
import alley.app.lanes.Scoreboard;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import alley.app.web.live.View;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Serves the lobby, where anyone picks a lane, and the Desk, where the host runs the evening. */
public record DeskRoutes(Site site) {
    private static final int PAGE_SIZE = 25;
    private static final String SERIES = "/desk/series/{series}";

    /** The Desk's main page. {@code unreachable} means that open play is on but no phone can reach the server. */
    public record Desk(
            List<LaneCard> lanes,
            boolean openPlay,
            boolean unreachable,
            Optional<FirstRun> firstRun,
            String latestBackup,
            Optional<String> rescued) {}

    /** A series with the link that gives a phone its scorer key, if a phone can reach the server. */
    public record Handover(
            String series, String lane, String names, boolean holdsLane, Optional<String> link, boolean justRevoked) {}

    public record Past(List<Played> games, int page, boolean more) {}

    public record Played(StoredMatch stored, String totals) {}

    public void add(RoutesConfig routes) {
        routes.get("/", this::lobby);
        routes.get("/live", this::stream);
        routes.before("/desk", site.access()::requireHost).before("/desk/*", site.access()::requireHost);
        routes.get("/desk", this::desk);
        routes.get("/desk/matches", this::past);
        routes.get(SERIES, this::handover);
        routes.post(SERIES + "/revoke", ctx -> {
            site.alley().scorerKeys().revoke(ctx.pathParam("series"));
            Pages.goTo(ctx, "/desk/series/" + Page.encode(ctx.pathParam("series")) + "?revoked");
        });
        onSeries(routes, "/end", (ctx, series) -> site.holds().end(series));
        onSeries(routes, "/back", (ctx, series) -> site.holds().takeBack(series, Fields.taking(ctx)));
    }

    /** Adds an action on a series. Lane cards update live, so they send {@code stay} to avoid the redirect. */
    private static void onSeries(RoutesConfig routes, String below, BiConsumer<Context, String> action) {
        routes.post(SERIES + below, ctx -> {
            action.accept(ctx, ctx.pathParam("series"));
            if (ctx.queryParam("stay") == null) {
                Pages.goTo(ctx, "/desk/series/" + Page.encode(ctx.pathParam("series")));
            } else {
                ctx.status(HttpStatus.NO_CONTENT);
            }
        });
    }

    private List<LaneCard> cards(Page page) {
        return site.holds().lanes(site.house().lanes()).stream()
                .map(lane -> LaneCard.of(lane, site.house(), page))
                .toList();
    }

    private void lobby(Context ctx) {
        if (site.access().isHost(ctx)) {
            Pages.goTo(ctx, "/desk");
        } else {
            site.pages().show(ctx, "desk/lobby.jte", cards(site.pages().of(ctx)));
        }
    }

    private void stream(Context ctx) throws IOException {
        Page page = Page.shared(site.pages().of(ctx).language(), site.access().isHost(ctx));
        Supplier<String> render = () -> site.pages().render("desk/lanes.jte", page, cards(page));
        String name = "lanes " + page.language() + page.host();
        site.live().stream(ctx, new View(name, List.of(Live.ALL_LANES), true, render));
    }

    private void desk(Context ctx) {
        boolean openPlay = site.house().isOn(House.Switch.OPEN_PLAY);
        Desk desk = new Desk(
                cards(site.pages().of(ctx)),
                openPlay,
                openPlay && site.outsideAddress(ctx).isEmpty(),
                FirstRun.of(site, ctx),
                BackupRoutes.latest(site.alley().store().folder(), site.pages().of(ctx)),
                BackupRoutes.rescued(site.alley().store().folder(), site.pages().of(ctx)));
        site.pages().show(ctx, "desk/page.jte", desk);
    }

    private void past(Context ctx) {
        int page = Fields.page(ctx, PAGE_SIZE);
        List<Scoreboard> boards = site.boards().past((page - 1) * PAGE_SIZE, PAGE_SIZE + 1);
        List<Played> games =
                boards.stream().limit(PAGE_SIZE).map(DeskRoutes::played).toList();
        site.pages().show(ctx, "desk/past.jte", new Past(games, page, boards.size() > PAGE_SIZE));
    }

    private static Played played(Scoreboard board) {
        return new Played(
                board.stored(),
                board.match().players().stream()
                        .map(player -> player.name() + " " + player.total())
                        .collect(joining(", ")));
    }

    private void handover(Context ctx) {
        String series = ctx.pathParam("series");
        Scoreboard board = site.boards().ofSeries(series, 0);
        Handover handover = new Handover(
                series,
                board.stored().lane(),
                board.names(),
                site.holds().holdsItsLane(board),
                site.outsideAddress(ctx).map(address -> address + site.access().scorerPath(series)),
                ctx.queryParam("revoked") != null);
        site.pages().show(ctx, "desk/series.jte", handover);
    }
}
