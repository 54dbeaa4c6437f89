package alley.app.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.games.LineUps;
import alley.app.lanes.IdempotentRequest;
import alley.app.lanes.Lanes.WriteGuard;
import alley.app.lanes.Scoreboard;
import alley.app.web.http.Assets;
import alley.app.web.http.JsonBody;
import alley.app.web.http.RequestFields;
import alley.app.web.live.LiveUpdates;
import alley.app.web.live.LiveView;
import alley.app.web.site.Site;
import alley.bowling.Ball;
import alley.bowling.Match;
import alley.bowling.Pins;
import alley.bowling.Player;
import alley.bowling.Rules;
import alley.bowling.series.MatchChange;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Serves the JSON API for live matches, which {@code assets/openapi.json} describes. */
public record MatchesApi(Site site) {
    private static final String MATCH = "/api/v1/matches/{id}";

    public void add(RoutesConfig routes) {
        routes.get("/api/v1/openapi.json", ctx -> Assets.serve(ctx, "openapi.json"));
        routes.post("/api/v1/matches", this::start);
        routes.get(MATCH, ctx -> answer(ctx, site.boards().of(ctx.pathParam("id")), null));
        routes.get(MATCH + "/events", this::events);
        routes.post(MATCH + "/balls", ctx -> change(ctx, MatchesApi::ball));
        routes.post(MATCH + "/undo", ctx -> change(ctx, (body, match) -> new MatchChange.Undo()));
        routes.post(MATCH + "/redo", ctx -> change(ctx, (body, match) -> new MatchChange.Redo()));
        routes.put(MATCH + "/players/{p}/frames/{f}", this::correct);
        routes.post(MATCH + "/players", ctx -> change(ctx, (body, match) -> new MatchChange.Join(player(body))));
        routes.delete(MATCH + "/players/{p}", this::leave);
        routes.post(MATCH + "/next", this::next);
    }

    private void start(Context ctx) {
        site.access().requireHost(ctx);
        JsonBody body = JsonBody.of(ctx);
        List<Player> lineUp = players(body);
        Rules rules = Rules.named(body.text("rules", Rules.TENPIN.name()));
        Scoreboard board = site.lanes().start(rules, lineUp, body.text("lane", ""), request(ctx, body));
        created(ctx, board, site.alley().scorerKeys().of(board.stored().seriesId()));
    }

    private static @Nullable IdempotentRequest request(Context ctx, JsonBody body) {
        return RequestFields.request(ctx, body.withoutVersion());
    }

    private static List<Player> players(JsonBody body) {
        return body.objects("players").stream().map(MatchesApi::player).toList();
    }

    private static Player player(JsonBody line) {
        boolean baker = line.has("bowlers");
        Player player = LineUps.player(
                baker ? line.texts("bowlers") : List.of(line.text("name")),
                baker ? line.text("name") : line.text("team", ""),
                line.number("handicap", 0));
        return LineUps.under(line.text("rules", ""), player);
    }

    private void next(Context ctx) {
        String id = site.authorisedMatchId(ctx, "id");
        JsonBody body = JsonBody.of(ctx);
        created(ctx, site.lanes().next(id, request(ctx, body), Map.of(), last -> nextLineUp(body, last)), null);
    }

    private static List<Player> nextLineUp(JsonBody body, Match last) {
        if (body.has("players") && body.has("order")) {
            throw RequestFields.badField("players | order");
        }
        if (body.has("players")) {
            return players(body);
        }
        return LineUps.reordered(last, body.has("order") ? body.numbers("order") : List.of());
    }

    private void correct(Context ctx) {
        change(ctx, (body, match) -> {
            int player = RequestFields.number(ctx, "p");
            return MatchChange.Correct.of(match, player, RequestFields.number(ctx, "f"), body.text("marks"));
        });
    }

    private void leave(Context ctx) {
        String id = site.authorisedMatchId(ctx, "id");
        WriteGuard guard = new WriteGuard(RequestFields.number(ctx, "version"), RequestFields.request(ctx, ""));
        Scoreboard board =
                site.lanes().change(id, guard, match -> new MatchChange.Leave(RequestFields.number(ctx, "p")));
        answer(ctx, board, null);
    }

    private static MatchChange ball(JsonBody body, Match match) {
        int player = body.has("player") ? body.number("player") : MatchChange.up(match);
        if (body.has("standing") == body.has("mark")) {
            throw RequestFields.badField("mark | standing");
        }
        if (body.has("mark")) {
            return MatchChange.Roll.of(match, player, body.text("mark"));
        }
        int[] standing =
                body.numbers("standing").stream().mapToInt(Integer::intValue).toArray();
        return new MatchChange.Roll(player, Ball.leaving(Pins.of(standing)));
    }

    private void change(Context ctx, BiFunction<JsonBody, Match, MatchChange> change) {
        String id = site.authorisedMatchId(ctx, "id");
        JsonBody body = JsonBody.of(ctx);
        WriteGuard guard = new WriteGuard(body.number("version"), request(ctx, body));
        answer(ctx, site.lanes().change(id, guard, match -> change.apply(body, match)), null);
    }

    private void events(Context ctx) throws IOException {
        Scoreboard first = site.boards().of(ctx.pathParam("id"));
        String id = first.id();
        Supplier<String> render = () -> MatchJson.of(site.boards().of(id), null);
        site.live().stream(ctx, new LiveView("json " + id, LiveUpdates.subjectsOf(first), false, render));
    }

    private static void created(Context ctx, Scoreboard board, @Nullable String scorerKey) {
        answer(ctx.status(201).header("Location", MATCH.replace("{id}", board.id())), board, scorerKey);
    }

    private static void answer(Context ctx, Scoreboard board, @Nullable String scorerKey) {
        ctx.contentType("application/json")
                .result(MatchJson.of(board, scorerKey).getBytes(UTF_8));
    }
}
