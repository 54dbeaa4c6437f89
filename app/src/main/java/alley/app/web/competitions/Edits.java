package alley.app.web.competitions;

import alley.app.competitions.Action;
import alley.app.competitions.Competitions;
import alley.app.competitions.Editing;
import alley.app.competitions.rules.Limits;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.BiConsumer;

/** Adds the routes by which the host changes a competition. Each is one change, and then a page to go to. */
public record Edits(RoutesConfig routes, Site site) {
    static final String COMPETITION = "/desk/leagues/{id}";
    static final String WEEK = COMPETITION + "/weeks/{week}";

    public interface InWeek {
        void edit(Context ctx, Editing editing, int week);
    }

    public static String path(long id) {
        return "/desk/leagues/" + id;
    }

    public static String path(long id, int week) {
        return path(id) + "/weeks/" + week;
    }

    /** A form of the set-up page, which is then shown as of the week that the change holds from. */
    public void onSetUp(String below, BiConsumer<Context, Editing> edit) {
        routes.post(COMPETITION + below, ctx -> {
            site.competitions().change(id(ctx), Action.of(0, amending(ctx), editing -> edit.accept(ctx, editing)));
            Pages.goTo(ctx, path(id(ctx)) + (Fields.text(ctx, "from").isEmpty() ? "" : "?from=" + from(ctx)));
        });
    }

    public void onWeek(String below, InWeek edit) {
        routes.post(WEEK + below, ctx -> {
            change(ctx, edit);
            Pages.goTo(ctx, path(id(ctx), week(ctx)));
        });
    }

    void change(Context ctx, InWeek edit) {
        site.competitions()
                .change(id(ctx), Action.of(week(ctx), amending(ctx), editing -> edit.edit(ctx, editing, week(ctx))));
    }

    /** A page sends its request again with this header, once the host has seen what an amendment moves. */
    static Competitions.Amending amending(Context ctx) {
        return ctx.header("Alley-Amend") == null ? Competitions.Amending.ASK : Competitions.Amending.AGREED;
    }

    static long id(Context ctx) {
        return Fields.number(ctx, "id");
    }

    static int week(Context ctx) {
        int week = Fields.number(ctx, "week");
        if (week < 1 || week > Competition.MOST_WEEKS) {
            throw new Problem("web.not-found");
        }
        return week;
    }

    /** The answer to "from which week?". */
    public static int from(Context ctx) {
        return Limits.inRange("league.from-week", Fields.number(ctx, "from"), 1, Competition.MOST_WEEKS);
    }
}
