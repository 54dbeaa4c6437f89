package alley.app.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.games.LineUps;
import alley.app.lanes.Lanes;
import alley.app.lanes.Scoreboard;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Assets;
import alley.app.web.http.Body;
import alley.app.web.http.Fields;
import alley.app.web.live.Live;
import alley.app.web.live.View;
import alley.app.web.site.Site;
import alley.bowling.Ball;
import alley.bowling.Match;
import alley.bowling.Pins;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.series.Change;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Serves the JSON API for live matches, which {@code assets/openapi.json} describes. */
public record Api(Site site) {
    private static final String MATCH = "/api/v1/matches/{id}";

    public void add(RoutesConfig routes) {
        routes.get("/api/v1/openapi.json", ctx -> Assets.serve(ctx, "openapi.json"));
        routes.post("/api/v1/matches", this::start);
        routes.get(MATCH, ctx -> answer(ctx, site.boards().of(ctx.pathParam("id")), null));
        routes.get(MATCH + "/events", this::events);
        routes.post(MATCH + "/balls", ctx -> change(ctx, Api::ball));
        routes.post(MATCH + "/undo", ctx -> change(ctx, (body, match) -> new Change.Undo()));
        routes.post(MATCH + "/redo", ctx -> change(ctx, (body, match) -> new Change.Redo()));
        routes.put(MATCH + "/players/{p}/frames/{f}", this::correct);
        routes.post(MATCH + "/players", ctx -> change(ctx, (body, match) -> new Change.Join(player(body))));
        routes.delete(MATCH + "/players/{p}", this::leave);
        routes.post(MATCH + "/next", this::next);
    }

    private void start(Context ctx) {
        site.access().requireHost(ctx);
        Body body = Body.of(ctx);
        List<Player> lineUp = body.objects("players").stream().map(Api::player).toList();
        Scoreboard board = site.lanes()
                .start(
                        Rules.named(body.text("rules", Rules.TENPIN.name())),
                        lineUp,
                        body.text("lane", ""),
                        Fields.request(ctx, body.withoutVersion()));
        created(ctx, board, site.alley().scorerKeys().of(board.stored().seriesId()));
    }

    private static Player player(Body line) {
        boolean baker = line.has("bowlers");
        Player player = LineUps.player(
                baker ? line.texts("bowlers") : List.of(line.text("name")),
                baker ? line.text("name") : line.text("team", ""),
                line.number("handicap", 0));
        return LineUps.under(line.text("rules", ""), player);
    }

    private void next(Context ctx) {
        String id = authorisedMatchId(ctx);
        Body body = Body.of(ctx);
        Scoreboard next = site.lanes()
                .next(id, Fields.request(ctx, body.withoutVersion()), Map.of(), last -> nextLineUp(body, last));
        created(ctx, next, null);
    }

    private static List<Player> nextLineUp(Body body, Match last) {
        if (body.has("players") && body.has("order")) {
            throw new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "players | order");
        }
        if (body.has("players")) {
            return body.objects("players").stream().map(Api::player).toList();
        }
        return LineUps.reordered(last, body.has("order") ? body.numbers("order") : List.of());
    }

    private void correct(Context ctx) {
        change(
                ctx,
                (body, match) ->
                        Change.Correct.of(match, Fields.number(ctx, "p"), Fields.number(ctx, "f"), body.text("marks")));
    }

    private void leave(Context ctx) {
        String id = authorisedMatchId(ctx);
        Lanes.Guard guard = new Lanes.Guard(Fields.number(ctx, "version"), Fields.request(ctx, ""));
        answer(ctx, site.lanes().change(id, guard, match -> new Change.Leave(Fields.number(ctx, "p"))), null);
    }

    private static Change ball(Body body, Match match) {
        int player = body.has("player") ? body.number("player") : Change.up(match);
        if (body.has("standing") == body.has("mark")) {
            throw new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "mark | standing");
        }
        if (body.has("mark")) {
            return Change.Roll.of(match, player, body.text("mark"));
        }
        int[] standing =
                body.numbers("standing").stream().mapToInt(Integer::intValue).toArray();
        return new Change.Roll(player, Ball.leaving(Pins.of(standing)));
    }

    private void change(Context ctx, BiFunction<Body, Match, Change> change) {
        String id = authorisedMatchId(ctx);
        Body body = Body.of(ctx);
        Lanes.Guard guard = new Lanes.Guard(body.number("version"), Fields.request(ctx, body.withoutVersion()));
        answer(ctx, site.lanes().change(id, guard, match -> change.apply(body, match)), null);
    }

    private String authorisedMatchId(Context ctx) {
        String id = ctx.pathParam("id");
        site.access().requireScorer(ctx, () -> site.boards().of(id).stored().seriesId());
        return id;
    }

    private void events(Context ctx) throws IOException {
        Scoreboard first = site.boards().of(ctx.pathParam("id"));
        String id = first.id();
        Supplier<String> render = () -> MatchJson.of(site.boards().of(id), null);
        site.live().stream(ctx, new View("json " + id, Live.subjectsOf(first), false, render));
    }

    private static void created(Context ctx, Scoreboard board, @Nullable String scorerKey) {
        answer(ctx.status(201).header("Location", MATCH.replace("{id}", board.id())), board, scorerKey);
    }

    private static void answer(Context ctx, Scoreboard board, @Nullable String scorerKey) {
        ctx.contentType("application/json")
                .result(MatchJson.of(board, scorerKey).getBytes(UTF_8));
    }
}
