package alley.app.web.competitions;

import alley.app.competitions.Action;
import alley.app.competitions.Editing;
import alley.app.competitions.FormEdit;
import alley.app.competitions.Opened;
import alley.app.competitions.SamePeople;
import alley.app.competitions.rules.Limits;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
import alley.competition.log.Change;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Adds the routes by which the host changes a competition. Each is one change, and then a page to go to. */
public record Edits(RoutesConfig routes, Site site) {
    public static final String COMPETITION = "/desk/leagues/{id}";
    public static final String WEEK = COMPETITION + "/weeks/{week}";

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
            site.competitions().change(id(ctx), action(ctx, 0, editing -> edit.accept(ctx, editing)));
            Pages.goTo(ctx, path(id(ctx)) + (Fields.text(ctx, "from").isEmpty() ? "" : "?from=" + from(ctx)));
        });
    }

    /** A change after which the page that asked for it is loaded again. */
    public void reloading(String below, BiConsumer<Context, Editing> edit) {
        routes.post(COMPETITION + below, ctx -> {
            site.competitions().change(id(ctx), action(ctx, 0, editing -> edit.accept(ctx, editing)));
            ctx.header("HX-Refresh", "true");
        });
    }

    public void onWeek(String below, InWeek edit) {
        routes.post(WEEK + below, ctx -> {
            change(ctx, edit);
            Pages.goTo(
                    ctx,
                    path(id(ctx), week(ctx))
                            + (ctx.queryParam("step") == null ? "" : "?step=" + Fields.number(ctx, "step")));
        });
    }

    /** A small change to a week, after which the page that asked for it stays where it is. */
    public void inPlace(String below, InWeek edit) {
        routes.post(WEEK + below, ctx -> {
            change(ctx, edit);
            ctx.header("HX-Refresh", "true");
        });
    }

    /** The form that was sent, which says after which change it was shown. The header says that the host has seen its conflicts. */
    public static FormEdit form(Context ctx, Editing editing) {
        FormEdit form =
                editing.form(Fields.number(ctx, "seen", Integer.MAX_VALUE), ctx.header("Alley-Overwrite") != null);
        form.refuseIfRenumbered(Fields.number(ctx, "week", 0), editing.competition());
        return form;
    }

    /** An edit with the host's answers to the questions that it has raised so far. */
    public static Action action(Context ctx, int week, Consumer<Editing> edit) {
        SamePeople samePeople = ctx.header("Alley-Same-People") == null
                ? SamePeople.ASK
                : SamePeople.except(ctx.formParams("different"));
        return new Action(Change.Origin.HOST, week, Fields.amending(ctx), samePeople, false, edit);
    }

    /** A date that a form must have. */
    public static LocalDate day(Context ctx, String name) {
        return Optional.ofNullable(Fields.date(ctx, name))
                .orElseThrow(() -> new Problem(ErrorCode.BAD_FIELD, "web.bad-field", name));
    }

    void change(Context ctx, InWeek edit) {
        site.competitions().change(id(ctx), action(ctx, week(ctx), editing -> edit.edit(ctx, editing, week(ctx))));
    }

    public static long id(Context ctx) {
        return Fields.number(ctx, "id");
    }

    public static int week(Context ctx) {
        int week = Fields.number(ctx, "week");
        if (week < 1 || week > Competition.MOST_WEEKS) {
            throw new Problem(ErrorCode.NOT_FOUND, "web.not-found");
        }
        return week;
    }

    /** The answer to "from which week?". */
    public static int from(Context ctx) {
        return Limits.inRange("league.from-week", Fields.number(ctx, "from"), 1, Competition.MOST_WEEKS);
    }

    /** The competition that a page is of, if that is a page of its kind. */
    public static Opened openAs(Site site, Context ctx, String kind) {
        Opened opened = site.competitions().open(id(ctx));
        if (!opened.kind().name().equals(kind)) {
            throw new Problem(ErrorCode.NOT_FOUND, "web.not-found");
        }
        return opened;
    }
}
