package alley.app.competitions.ui;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.HostAction;
import alley.app.competitions.MatchStarter;
import alley.app.competitions.ScoreEntry;
import alley.app.text.Message;
import alley.app.web.http.Page;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.app.web.live.LiveUpdates;
import alley.app.web.live.LiveView;
import alley.app.web.site.Site;
import alley.competition.core.Competition;
import alley.competition.core.Publishing;
import gg.jte.Content;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The secretary's page for one week: lanes, scores, what is missing, and publishing. */
public record SessionRoutes(Site site, PagesByFormat formats) {
    private static final String CARD = "/cards/{card}";

    /**
     * The page.
     *
     * @param withdrawn the weeks that Withdraw would release, if it is this week's to press
     */
    public record SessionPage(
            GridView grid,
            int number,
            Message help,
            List<SessionLink> sessions,
            Content lanes,
            boolean showsScores,
            boolean showsPublishing,
            List<String> names,
            Optional<Message> withdrawn,
            Message publish) {}

    public record SessionLink(int number, String path, Message label, Message text, String style) {
        /** The same link, to the page that it is on. */
        public SessionLink here() {
            return new SessionLink(number, "?week=" + number, label, text, style);
        }
    }

    void add(EditRoutes edits) {
        RoutesConfig routes = edits.routes();
        routes.get(EditRoutes.COMPETITION + "/weeks", ctx -> {
            CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
            PageRenderer.goTo(
                    ctx,
                    EditRoutes.path(
                            snapshot.id(),
                            Math.max(
                                    snapshot.results().latestSession(),
                                    snapshot.competition().firstUnpublished())));
        });
        routes.get(EditRoutes.SESSION, this::page);
        routes.get(EditRoutes.SESSION + "/live", this::stream);
        routes.post(EditRoutes.SESSION + CARD, ctx -> {
            edits.change(ctx, SessionRoutes::type);
            ctx.html(state(EditRoutes.id(ctx), EditRoutes.session(ctx), site.page(ctx)));
        });
        edits.onSession("/start", (ctx, draft, session) -> matchStarter(ctx).startAll(draft, session));
        edits.onSession(
                CARD + "/start", (ctx, draft, session) -> matchStarter(ctx).start(draft, session, card(ctx)));
        edits.onSession(CARD + "/unstart", (ctx, draft, session) -> MatchStarter.unstart(draft, session, card(ctx)));
        edits.onSession(CARD + "/resume", (ctx, draft, session) -> MatchStarter.resume(draft, session, card(ctx)));
        edits.onSession(
                CARD + "/move",
                (ctx, draft, session) ->
                        matchStarter(ctx).move(draft, session, card(ctx), RequestFields.number(ctx, "lane")));
        edits.onSession(
                CARD + "/accept",
                (ctx, draft, session) -> draft.set(Publishing.accept(draft.results(), session, card(ctx))));
        edits.onSession(
                "/publish",
                (ctx, draft, session) -> HostAction.publish(session).edit().accept(draft));
        edits.onSession(
                "/withdraw",
                (ctx, draft, session) -> HostAction.withdraw(session).edit().accept(draft));
    }

    private MatchStarter matchStarter(Context ctx) {
        return site.alley().matchStarter(RequestFields.ifBusy(ctx));
    }

    private static int card(Context ctx) {
        return RequestFields.number(ctx, "card");
    }

    private static void type(Context ctx, CompetitionDraft draft, int session) {
        List<ScoreEntry.EditedBox> boxes = new ArrayList<>();
        for (List<String> box : RequestFields.rows(ctx, "line", "shown", "game", "was", "text")) {
            boxes.add(new ScoreEntry.EditedBox(
                    RequestFields.id("line", box.get(0)),
                    box.get(1),
                    RequestFields.parse("game", box.get(2)),
                    box.get(3),
                    box.get(4)));
        }
        ScoreEntry typing = new ScoreEntry(draft, session, ctx.formParam("add-bowlers") != null);
        if (!boxes.isEmpty()) {
            typing.type(card(ctx), boxes);
        }
        if (ctx.formParam("date") != null) {
            typing.date(card(ctx), RequestFields.date(ctx, "date"));
        }
    }

    private GridView grid(CompetitionSnapshot snapshot, int session, Page page) {
        return GridView.of(
                PageHeader.of(site, snapshot, PageHeader.Tab.SCORES, page),
                snapshot,
                session,
                formats.of(snapshot),
                site.competitions().today(),
                formats.of(snapshot).next(snapshot).map(part -> part.render(site, page)));
    }

    private String state(long id, int session, Page page) {
        return site.pages()
                .render("competitions/state.jte", page, grid(site.competitions().open(id, session), session, page));
    }

    private void stream(Context ctx) throws IOException {
        long id = site.competitions().open(EditRoutes.id(ctx)).id();
        int session = EditRoutes.session(ctx);
        Page page = Page.shared(site.page(ctx).language(), true);
        site.live().stream(
                ctx,
                new LiveView(
                                "grid " + page.language() + EditRoutes.path(id, session),
                                List.of(LiveUpdates.ALL_LANES),
                                true,
                                () -> state(id, session, page))
                        .on(LiveView.RenderPool.RESULTS));
    }

    private void page(Context ctx) {
        int session = EditRoutes.session(ctx);
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx), session);
        Competition competition = snapshot.competition();
        Page page = site.page(ctx);
        FormatPages.SessionTop top = formats.of(snapshot)
                .top(
                        snapshot,
                        session,
                        RequestFields.number(ctx, "step", 0),
                        page,
                        site.competitions().today());
        List<String> names = competition.roster().stream()
                .map(member -> snapshot.nameOf(member.bowler()))
                .toList();
        Optional<Message> withdrawn = Optional.of(competition)
                .filter(each -> each.published() == session)
                .map(each ->
                        snapshot.labels().sessions(Publishing.withdraw(each).published() + 1, session));
        Message publish = session > competition.published() + 1
                ? Message.of("league.publish-weeks", snapshot.labels().sessions(competition.published() + 1, session))
                : Message.of("league.publish");
        site.show(
                ctx,
                "competitions/week.jte",
                new SessionPage(
                        grid(snapshot, session, page),
                        session,
                        Message.of(
                                snapshot.competition().cardRules(session).isOnRecord()
                                        ? "league.grid-help."
                                                + snapshot.module().name()
                                        : "tournament.roll-off-help"),
                        sessions(snapshot, session),
                        top.part().render(site, page),
                        top.showsScores(),
                        top.showsPublishing(),
                        names,
                        withdrawn,
                        publish));
    }

    /** Returns a link for each period of the money and side games pages, which stays on the same page. */
    public static List<SessionLink> sessionsHere(CompetitionSnapshot snapshot, int now) {
        return sessions(snapshot, now).stream()
                .filter(link -> snapshot.labels().period(link.number()).isPresent())
                .map(SessionLink::here)
                .toList();
    }

    /** A link to each week that is planned, and to one more. */
    public static List<SessionLink> sessions(CompetitionSnapshot snapshot, int now) {
        List<SessionLink> links = new ArrayList<>();
        for (int session = 1;
                session <= Math.min(Competition.MAX_SESSIONS, Math.max(now, snapshot.lastSession() + 1));
                session++) {
            String state = session <= snapshot.competition().published() ? "button done" : "button";
            Message label = snapshot.labels().session(session);
            Optional<Message> text = snapshot.labels().plans().buttonLabel(snapshot.competition(), session);
            if (text.isPresent()) {
                links.add(new SessionLink(
                        session,
                        EditRoutes.path(snapshot.id(), session),
                        label,
                        text.get(),
                        session == now ? "button primary" : state));
            }
        }
        return links;
    }
}
