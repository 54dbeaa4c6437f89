package alley.app.web.lanes;

import alley.app.lanes.Lanes;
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

    /** One lane on a board, which may be waiting for its first match. It has odds only if they were asked for. */
    public record Lane(String name, Optional<Scoreboard> sheet, List<Odds.Standing> odds) {}

    /** The lanes on a board, the address at which another device can watch them, and the one that turns the odds on or off. */
    public record Shown(
            List<Lane> lanes, String stream, Optional<String> watchLink, boolean withOdds, String oddsLink) {}

    public BoardRoutes(Site site) {
        this.site = site;
        this.odds = new Odds(site.store());
    }

    public void add(RoutesConfig routes) {
        routes.get("/matches/{id}", ctx -> page(ctx, ofMatch(ctx).get()));
        routes.get(
                "/matches/{id}/live",
                ctx -> stream(ctx, Live.subjectsOf(site.lanes().sheet(ctx.pathParam("id"))), ofMatch(ctx)));
        routes.get("/lanes/{lane}", ctx -> page(ctx, ofLanes(ctx).get()));
        routes.get(
                "/lanes/{lane}/live",
                ctx -> stream(
                        ctx,
                        laneNames(ctx).stream()
                                .flatMap(name -> Stream.concat(Stream.of(name), Lanes.oddLaneOf(name).stream()))
                                .map(Live::lane)
                                .toList(),
                        ofLanes(ctx)));
    }

    private Supplier<List<Lane>> ofMatch(Context ctx) {
        String id = ctx.pathParam("id");
        boolean withOdds = withOdds(ctx);
        return () -> {
            Scoreboard sheet = site.lanes().sheet(id);
            return List.of(lane(sheet.stored().lane(), Optional.of(sheet), withOdds));
        };
    }

    private Supplier<List<Lane>> ofLanes(Context ctx) {
        List<String> names = laneNames(ctx);
        boolean withOdds = withOdds(ctx);
        return () -> names.stream()
                .map(name -> lane(name, site.lanes().onLane(name), withOdds))
                .toList();
    }

    private Lane lane(String name, Optional<Scoreboard> sheet, boolean withOdds) {
        return new Lane(
                name,
                sheet,
                sheet.filter(shown -> withOdds && !shown.match().isComplete())
                        .map(shown -> odds.of(shown.id(), shown.match()))
                        .orElse(List.of()));
    }

    private static boolean withOdds(Context ctx) {
        return Fields.text(ctx, "odds").equals("on");
    }

    private static List<String> laneNames(Context ctx) {
        String with = Fields.text(ctx, "with");
        return Stream.of(ctx.pathParam("lane"), with.isBlank() ? ctx.pathParam("lane") : with)
                .map(Lanes::laneName)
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
            query.add("with=" + Page.encode(Lanes.laneName(with)));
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

    private void page(Context ctx, List<Lane> lanes) {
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

    private void stream(Context ctx, List<String> subjects, Supplier<List<Lane>> lanes) throws IOException {
        Page page = Page.shared(site.pages().of(ctx).language(), false);
        String name = "board " + page.language() + path(ctx) + query(ctx);
        site.live().stream(
                ctx,
                new Live.View(name, subjects, true, () -> site.pages().render("board/lanes.jte", page, lanes.get())));
    }
}
