package alley.app.web.lanes;

import alley.app.lanes.LaneNames;
import alley.app.lanes.Scoreboard;
import alley.app.records.Odds;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.live.Live;
import alley.app.web.site.Site;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The board for a TV or a watcher's phone. It needs no key, and can change nothing. */
public final class BoardRoutes {
    private final Site site;
    private final Odds odds;

    /** The lanes on a board, the address at which another device can watch them, and the one that turns the odds on or off. */
    public record Shown(
            List<LaneView> lanes, String stream, Optional<String> watchLink, boolean withOdds, String oddsLink) {}

    public BoardRoutes(Site site) {
        this.site = site;
        this.odds = site.alley().odds();
    }

    public void add(RoutesConfig routes) {
        routes.get("/matches/{id}", ctx -> page(ctx, ofMatch(ctx).get()));
        routes.get(
                "/matches/{id}/live",
                ctx -> stream(ctx, Live.subjectsOf(site.boards().of(ctx.pathParam("id"))), ofMatch(ctx)));
        routes.get("/lanes/{lane}", ctx -> page(ctx, ofLanes(ctx).get()));
        routes.get(
                "/lanes/{lane}/live",
                ctx -> stream(
                        ctx,
                        laneNames(ctx).stream()
                                .flatMap(name -> Stream.concat(Stream.of(name), LaneNames.oddLaneOf(name).stream()))
                                .map(Live::lane)
                                .toList(),
                        ofLanes(ctx)));
    }

    private Supplier<List<LaneView>> ofMatch(Context ctx) {
        String id = ctx.pathParam("id");
        boolean withOdds = withOdds(ctx);
        Page page = shared(ctx);
        return () -> {
            Scoreboard board = site.boards().of(id);
            return List.of(lane(board.stored().lane(), board, withOdds, page));
        };
    }

    private Supplier<List<LaneView>> ofLanes(Context ctx) {
        List<String> names = laneNames(ctx);
        boolean withOdds = withOdds(ctx);
        Page page = shared(ctx);
        return () -> names.stream()
                .map(name -> site.boards()
                        .onLane(name)
                        .map(board -> lane(name, board, withOdds, page))
                        .orElse(new LaneView(name, Optional.empty())))
                .toList();
    }

    private LaneView lane(String name, Scoreboard board, boolean withOdds, Page page) {
        return LaneView.of(
                name,
                board,
                withOdds && !board.match().isComplete() ? odds.of(board.id(), board.match()) : List.of(),
                page);
    }

    private Page shared(Context ctx) {
        return Page.shared(site.pages().of(ctx).language(), false);
    }

    private static boolean withOdds(Context ctx) {
        return Fields.text(ctx, "odds").equals("on");
    }

    private static List<String> laneNames(Context ctx) {
        String with = Fields.text(ctx, "with");
        return Stream.of(ctx.pathParam("lane"), with.isBlank() ? ctx.pathParam("lane") : with)
                .map(LaneNames::checked)
                .distinct()
                .toList();
    }

    private static String query(Context ctx) {
        return query(ctx, withOdds(ctx));
    }

    private static String query(Context ctx, boolean withOdds) {
        String with = Fields.text(ctx, "with");
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        if (!with.isBlank()) {
            query.add("with=" + Page.encode(LaneNames.checked(with)));
        }
        if (withOdds) {
            query.add("odds=on");
        }
        return query.toString();
    }

    private static String path(Context ctx) {
        return ctx.pathParamMap().containsKey("id")
                ? "/matches/" + Page.encode(ctx.pathParam("id"))
                : "/lanes/" + Page.encode(laneNames(ctx).get(0));
    }

    private void page(Context ctx, List<LaneView> lanes) {
        site.pages()
                .show(
                        ctx,
                        "board/page.jte",
                        new Shown(
                                lanes,
                                path(ctx) + "/live" + query(ctx),
                                site.outsideAddress(ctx).map(address -> address + path(ctx) + query(ctx)),
                                withOdds(ctx),
                                path(ctx) + query(ctx, !withOdds(ctx))));
    }

    private void stream(Context ctx, List<String> subjects, Supplier<List<LaneView>> lanes) throws IOException {
        Page page = shared(ctx);
        String name = "board " + page.language() + path(ctx) + query(ctx);
        site.live().stream(
                ctx,
                new Live.View(name, subjects, true, () -> site.pages().render("board/lanes.jte", page, lanes.get())));
    }
}
