package alley.app.web.competitions;

import alley.app.competitions.Action;
import alley.app.competitions.Editing;
import alley.app.competitions.Nights;
import alley.app.competitions.Opened;
import alley.app.competitions.Typing;
import alley.app.text.Message;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.live.Live;
import alley.app.web.live.View;
import alley.app.web.site.Site;
import alley.competition.Competition;
import alley.competition.Publishing;
import gg.jte.Content;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The secretary's page for one week: lanes, scores, what is missing, and publishing. */
public record WeekRoutes(Site site, PagesByFormat formats) {
    private static final String CARD = "/cards/{card}";

    /**
     * The page.
     *
     * @param withdrawn the weeks that Withdraw would release, if it is this week's to press
     */
    public record Week(
            GridView grid,
            int number,
            Message help,
            List<WeekLink> weeks,
            Content lanes,
            boolean showsScores,
            boolean showsPublishing,
            List<String> names,
            Optional<Message> withdrawn,
            Message publish) {}

    public record WeekLink(int number, String path, Message label, Message text, String style) {
        /** The same link, to the page that it is on. */
        public WeekLink here() {
            return new WeekLink(number, "?week=" + number, label, text, style);
        }
    }

    void add(Edits edits) {
        RoutesConfig routes = edits.routes();
        routes.get(Edits.COMPETITION + "/weeks", ctx -> {
            Opened opened = site.competitions().open(Edits.id(ctx));
            Pages.goTo(
                    ctx,
                    Edits.path(
                            opened.id(),
                            Math.max(
                                    opened.season().latestWeek(),
                                    opened.competition().firstUnpublished())));
        });
        routes.get(Edits.WEEK, this::page);
        routes.get(Edits.WEEK + "/live", this::stream);
        routes.post(Edits.WEEK + CARD, ctx -> {
            edits.change(ctx, WeekRoutes::type);
            ctx.html(state(Edits.id(ctx), Edits.week(ctx), site.pages().of(ctx)));
        });
        edits.onWeek("/start", (ctx, editing, week) -> nights(ctx).startAll(editing, week));
        edits.onWeek(CARD + "/start", (ctx, editing, week) -> nights(ctx).start(editing, week, card(ctx)));
        edits.onWeek(CARD + "/unstart", (ctx, editing, week) -> Nights.unstart(editing, week, card(ctx)));
        edits.onWeek(CARD + "/resume", (ctx, editing, week) -> Nights.resume(editing, week, card(ctx)));
        edits.onWeek(
                CARD + "/move",
                (ctx, editing, week) -> nights(ctx).move(editing, week, card(ctx), Fields.number(ctx, "lane")));
        edits.onWeek(
                CARD + "/accept",
                (ctx, editing, week) -> editing.set(Publishing.accept(editing.season(), week, card(ctx))));
        edits.onWeek(
                "/publish", (ctx, editing, week) -> Action.publish(week).edit().accept(editing));
        edits.onWeek(
                "/withdraw",
                (ctx, editing, week) -> Action.withdraw(week).edit().accept(editing));
    }

    private Nights nights(Context ctx) {
        return site.alley().nights(Fields.taking(ctx));
    }

    private static int card(Context ctx) {
        return Fields.number(ctx, "card");
    }

    private static void type(Context ctx, Editing editing, int week) {
        List<Typing.Box> boxes = new ArrayList<>();
        for (List<String> box : Fields.rows(ctx, "line", "shown", "game", "was", "text")) {
            boxes.add(new Typing.Box(
                    Fields.id("line", box.get(0)),
                    box.get(1),
                    Fields.parse("game", box.get(2)),
                    box.get(3),
                    box.get(4)));
        }
        Typing typing = new Typing(editing, week, ctx.formParam("add-bowlers") != null);
        if (!boxes.isEmpty()) {
            typing.type(card(ctx), boxes);
        }
        if (ctx.formParam("date") != null) {
            typing.date(card(ctx), Fields.date(ctx, "date"));
        }
    }

    private GridView grid(Opened opened, int week, Page page) {
        return GridView.of(
                Header.of(site, opened, Header.Tab.SCORES, page),
                opened,
                week,
                formats.of(opened),
                site.competitions().today(),
                formats.of(opened).next(opened).map(part -> site.pages().part(part.template(), page, part.view())));
    }

    private String state(long id, int week, Page page) {
        return site.pages()
                .render("competitions/state.jte", page, grid(site.competitions().open(id, week), week, page));
    }

    private void stream(Context ctx) throws IOException {
        long id = site.competitions().open(Edits.id(ctx)).id();
        int week = Edits.week(ctx);
        Page page = Page.shared(site.pages().of(ctx).language(), true);
        site.live().stream(
                ctx,
                new View(
                                "grid " + page.language() + Edits.path(id, week),
                                List.of(Live.ALL_LANES),
                                true,
                                () -> state(id, week, page))
                        .on(View.Pool.RESULTS));
    }

    private void page(Context ctx) {
        int week = Edits.week(ctx);
        Opened opened = site.competitions().open(Edits.id(ctx), week);
        Competition competition = opened.competition();
        Page page = site.pages().of(ctx);
        FormatPages.Top top = formats.of(opened)
                .top(
                        opened,
                        week,
                        Fields.number(ctx, "step", 0),
                        page,
                        site.competitions().today());
        List<String> names = competition.roster().stream()
                .map(member -> opened.labels().of(member.bowler()))
                .toList();
        Optional<Message> withdrawn = Optional.of(competition)
                .filter(each -> each.published() == week)
                .map(each -> opened.labels().weeks(Publishing.withdraw(each).published() + 1, week));
        Message publish = week > competition.published() + 1
                ? Message.of("league.publish-weeks", opened.labels().weeks(competition.published() + 1, week))
                : Message.of("league.publish");
        site.pages()
                .show(
                        ctx,
                        "competitions/week.jte",
                        new Week(
                                grid(opened, week, page),
                                week,
                                Message.of(
                                        opened.competition().cardRules(week).isOnRecord()
                                                ? "league.grid-help."
                                                        + opened.kind().name()
                                                : "tournament.roll-off-help"),
                                weeks(opened, week),
                                site.pages()
                                        .part(
                                                top.part().template(),
                                                page,
                                                top.part().view()),
                                top.showsScores(),
                                top.showsPublishing(),
                                names,
                                withdrawn,
                                publish));
    }

    /** Returns a link for each period of the money and side games pages, which stays on the same page. */
    public static List<WeekLink> weeksHere(Opened opened, int now) {
        return weeks(opened, now).stream()
                .filter(link -> opened.labels().period(link.number()).isPresent())
                .map(WeekLink::here)
                .toList();
    }

    /** A link to each week that is planned, and to one more. */
    public static List<WeekLink> weeks(Opened opened, int now) {
        List<WeekLink> links = new ArrayList<>();
        for (int week = 1; week <= Math.min(Competition.MOST_WEEKS, Math.max(now, opened.lastWeek() + 1)); week++) {
            String state = week <= opened.competition().published() ? "button done" : "button";
            Message label = opened.labels().week(week);
            Optional<Message> text = opened.labels().sessions().buttonLabel(opened.competition(), week);
            if (text.isPresent()) {
                links.add(new WeekLink(
                        week,
                        Edits.path(opened.id(), week),
                        label,
                        text.get(),
                        week == now ? "button primary" : state));
            }
        }
        return links;
    }
}
