package alley.app.competitions.ui;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.FormEdit;
import alley.app.competitions.HostAction;
import alley.app.competitions.NamesakeAnswers;
import alley.app.competitions.rules.Limits;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import alley.competition.core.Competition;
import alley.competition.log.Change;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Adds the routes by which the host changes a competition. Each is one change, and then a page to go to. */
public record EditRoutes(RoutesConfig routes, Site site) {
    public static final String COMPETITION = "/desk/leagues/{id}";
    public static final String SESSION = COMPETITION + "/weeks/{week}";

    public interface SessionEdit {
        void edit(Context ctx, CompetitionDraft draft, int session);
    }

    public static String path(long id) {
        return "/desk/leagues/" + id;
    }

    public static String path(long id, int session) {
        return path(id) + "/weeks/" + session;
    }

    /** A form of the set-up page, which is then shown as of the week that the change holds from. */
    public void onSetUp(String below, BiConsumer<Context, CompetitionDraft> edit) {
        routes.post(COMPETITION + below, ctx -> {
            site.competitions().change(id(ctx), action(ctx, 0, draft -> edit.accept(ctx, draft)));
            PageRenderer.goTo(
                    ctx, path(id(ctx)) + (RequestFields.text(ctx, "from").isEmpty() ? "" : "?from=" + from(ctx)));
        });
    }

    /** A change after which the page that asked for it is loaded again. */
    public void reloading(String below, BiConsumer<Context, CompetitionDraft> edit) {
        routes.post(COMPETITION + below, ctx -> {
            site.competitions().change(id(ctx), action(ctx, 0, draft -> edit.accept(ctx, draft)));
            ctx.header("HX-Refresh", "true");
        });
    }

    public void onSession(String below, SessionEdit edit) {
        routes.post(SESSION + below, ctx -> {
            change(ctx, edit);
            PageRenderer.goTo(
                    ctx,
                    path(id(ctx), session(ctx))
                            + (ctx.queryParam("step") == null ? "" : "?step=" + RequestFields.number(ctx, "step")));
        });
    }

    /** A small change to a week, after which the page that asked for it stays where it is. */
    public void inPlace(String below, SessionEdit edit) {
        routes.post(SESSION + below, ctx -> {
            change(ctx, edit);
            ctx.header("HX-Refresh", "true");
        });
    }

    /** The form that was sent, which says after which change it was shown. The header says that the host has seen its conflicts. */
    public static FormEdit form(Context ctx, CompetitionDraft draft) {
        FormEdit form =
                draft.form(RequestFields.number(ctx, "seen", Integer.MAX_VALUE), ctx.header("Alley-Overwrite") != null);
        form.refuseIfRenumbered(RequestFields.number(ctx, "week", 0), draft.competition());
        return form;
    }

    /** An edit with the host's answers to the questions that it has raised so far. */
    public static HostAction action(Context ctx, int session, Consumer<CompetitionDraft> edit) {
        NamesakeAnswers samePeople = ctx.header("Alley-Same-People") == null
                ? NamesakeAnswers.ASK
                : NamesakeAnswers.except(ctx.formParams("different"));
        return new HostAction(Change.Origin.HOST, session, RequestFields.amending(ctx), samePeople, false, edit);
    }

    /** A date that a form must have. */
    public static LocalDate day(Context ctx, String name) {
        return Optional.ofNullable(RequestFields.date(ctx, name))
                .orElseThrow(() -> new Problem(ErrorCode.BAD_FIELD, "web.bad-field", name));
    }

    void change(Context ctx, SessionEdit edit) {
        site.competitions().change(id(ctx), action(ctx, session(ctx), draft -> edit.edit(ctx, draft, session(ctx))));
    }

    public static long id(Context ctx) {
        return RequestFields.number(ctx, "id");
    }

    public static int session(Context ctx) {
        int session = RequestFields.number(ctx, "week");
        if (session < 1 || session > Competition.MAX_SESSIONS) {
            throw Problem.notFound();
        }
        return session;
    }

    /** The answer to "from which week?". */
    public static int from(Context ctx) {
        return Limits.inRange("league.from-week", RequestFields.number(ctx, "from"), 1, Competition.MAX_SESSIONS);
    }

    /** The competition that a page is of, if that is a page of its kind. */
    public static CompetitionSnapshot openAs(Site site, Context ctx, String kind) {
        CompetitionSnapshot snapshot = site.competitions().open(id(ctx));
        if (!snapshot.module().name().equals(kind)) {
            throw Problem.notFound();
        }
        return snapshot;
    }
}
