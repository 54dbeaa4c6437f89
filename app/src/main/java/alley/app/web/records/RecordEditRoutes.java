package alley.app.web.records;

import alley.app.competitions.Competitions;
import alley.app.games.StoredGame;
import alley.app.records.BowlerDirectory;
import alley.app.records.BowlerMerges;
import alley.app.records.GameEditor;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Handles the host's forms that change a stored game or a bowler. */
public record RecordEditRoutes(
        GameEditor corrections, BowlerDirectory people, Function<Competitions.Amending, BowlerMerges> merges) {
    public void add(RoutesConfig routes) {
        routes.post("/desk/games", ctx -> {
            long id = corrections.add(
                    RequestFields.text(ctx, "name"), occasion(ctx, 0), rules(ctx), RequestFields.text(ctx, "game"));
            PageRenderer.goTo(ctx, "/games/" + id);
        });
        routes.post("/desk/games/{id}", ctx -> {
            StoredGame old = corrections.game(RequestFields.number(ctx, "id"));
            corrections.correct(
                    old.id(),
                    RequestFields.text(ctx, "name"),
                    occasion(ctx, old.occasion().number()),
                    rules(ctx),
                    RequestFields.text(ctx, "game"));
            PageRenderer.goTo(ctx, "/games/" + old.id());
        });
        routes.post("/desk/games/{id}/delete", ctx -> {
            corrections.delete(RequestFields.number(ctx, "id"));
            PageRenderer.goTo(ctx, "/bowlers");
        });
        onBowler(
                routes,
                "/desk/bowlers/{id}/rename",
                (ctx, bowler) -> people.rename(bowler, RequestFields.text(ctx, "name")));
        onBowler(
                routes,
                "/desk/bowlers/{id}/merge",
                (ctx, bowler) -> merges(ctx).merge(bowler, people.named(RequestFields.text(ctx, "name"))));
        onBowler(
                routes,
                "/desk/bowlers/{id}/unmerge",
                (ctx, bowler) -> merges(ctx).undo(RequestFields.text(ctx, "name")));
    }

    private void onBowler(RoutesConfig routes, String path, BiConsumer<Context, Bowler> change) {
        routes.post(path, ctx -> {
            Bowler bowler = people.withId(RequestFields.number(ctx, "id"));
            change.accept(ctx, bowler);
            PageRenderer.goTo(ctx, "/bowlers/" + bowler.id());
        });
    }

    private BowlerMerges merges(Context ctx) {
        return merges.apply(RequestFields.amending(ctx));
    }

    static Rules rules(Context ctx) {
        return Rules.named(RequestFields.text(ctx, "rules"));
    }

    private static StoredGame.Occasion occasion(Context ctx, int number) {
        return new StoredGame.Occasion(RequestFields.date(ctx, "date"), RequestFields.details(ctx), number);
    }
}
