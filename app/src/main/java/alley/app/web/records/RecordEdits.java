package alley.app.web.records;

import alley.app.competitions.Competitions;
import alley.app.games.StoredGame;
import alley.app.records.Corrections;
import alley.app.records.Merges;
import alley.app.records.People;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Handles the host's forms that change a stored game or a bowler. */
public record RecordEdits(Corrections corrections, People people, Function<Competitions.Amending, Merges> merges) {
    public void add(RoutesConfig routes) {
        routes.post("/desk/games", ctx -> {
            long id = corrections.add(Fields.text(ctx, "name"), occasion(ctx, 0), rules(ctx), Fields.text(ctx, "game"));
            Pages.goTo(ctx, "/games/" + id);
        });
        routes.post("/desk/games/{id}", ctx -> {
            StoredGame old = corrections.game(Fields.number(ctx, "id"));
            corrections.correct(
                    old.id(),
                    Fields.text(ctx, "name"),
                    occasion(ctx, old.occasion().number()),
                    rules(ctx),
                    Fields.text(ctx, "game"));
            Pages.goTo(ctx, "/games/" + old.id());
        });
        routes.post("/desk/games/{id}/delete", ctx -> {
            corrections.delete(Fields.number(ctx, "id"));
            Pages.goTo(ctx, "/bowlers");
        });
        onBowler(routes, "/desk/bowlers/{id}/rename", (ctx, bowler) -> people.rename(bowler, Fields.text(ctx, "name")));
        onBowler(
                routes,
                "/desk/bowlers/{id}/merge",
                (ctx, bowler) -> merges(ctx).merge(bowler, people.named(Fields.text(ctx, "name"))));
        onBowler(
                routes,
                "/desk/bowlers/{id}/unmerge",
                (ctx, bowler) -> merges(ctx).undo(Fields.text(ctx, "name")));
    }

    private void onBowler(RoutesConfig routes, String path, BiConsumer<Context, Bowler> change) {
        routes.post(path, ctx -> {
            Bowler bowler = people.withId(Fields.number(ctx, "id"));
            change.accept(ctx, bowler);
            Pages.goTo(ctx, "/bowlers/" + bowler.id());
        });
    }

    private Merges merges(Context ctx) {
        return merges.apply(Fields.amending(ctx));
    }

    static Rules rules(Context ctx) {
        return Rules.named(Fields.text(ctx, "rules"));
    }

    private static StoredGame.Occasion occasion(Context ctx, int number) {
        return new StoredGame.Occasion(Fields.date(ctx, "date"), Fields.details(ctx), number);
    }
}
