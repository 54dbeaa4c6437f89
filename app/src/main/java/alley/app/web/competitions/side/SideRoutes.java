package alley.app.web.competitions.side;

import alley.app.competitions.Editing;
import alley.app.competitions.Opened;
import alley.app.competitions.SideEntries;
import alley.app.competitions.rules.Limits;
import alley.app.sheets.Cells;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.Header;
import alley.app.web.competitions.PagesByFormat;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.live.View;
import alley.app.web.site.Site;
import alley.competition.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.side.Entries;
import alley.competition.side.SideResult;
import gg.jte.Content;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Side games: the host's table for entries, and the page on which everyone follows them. */
public record SideRoutes(Site site, PagesByFormat formats) {
    /**
     * The page that everyone can open.
     *
     * @param bowler whose page it is, or 0
     * @param stream the address from which it is kept up to date
     */
    public record Tonight(
            Header header, String title, int week, long bowler, List<Choice> bowlers, String stream, Content body) {}

    public record Choice(long id, String name) {}

    /** What changes on that page as the games come in. */
    public record State(Optional<Content> own, List<SideView> sides, String more) {}

    public void add(Edits edits) {
        edits.routes().get(Edits.COMPETITION + "/sides", ctx -> {
            Opened opened = site.competitions().open(Edits.id(ctx));
            Page page = site.pages().of(ctx);
            site.pages()
                    .show(
                            ctx,
                            "competitions/side/entries.jte",
                            EntriesView.of(
                                    Header.of(site, opened, Header.Tab.SIDES, page), opened, week(ctx, opened), page));
        });
        edits.inPlace("/entries", SideRoutes::enter);
        edits.inPlace(
                "/side-draw",
                (ctx, editing, week) -> new SideEntries(editing, week)
                        .draw(
                                Fields.text(ctx, "side"),
                                ThreadLocalRandom.current().nextLong()));
        edits.routes().get("/leagues/{id}/live", site.ofResults(this::page));
        edits.routes().get("/leagues/{id}/live/events", this::stream);
    }

    /** A box that is left empty changes nothing. */
    private static void enter(Context ctx, Editing editing, int week) {
        BowlerId bowler = editing.member(Fields.text(ctx, "bowler"));
        List<List<String>> typed = Fields.rows(ctx, "side", "count").stream()
                .filter(row -> !row.get(1).isBlank())
                .toList();
        if (typed.isEmpty()) {
            throw new Problem("side.how-many");
        }
        typed.forEach(row -> new SideEntries(editing, week)
                .enter(
                        row.get(0),
                        Map.of(bowler, Cells.number(row.get(0), row.get(1).strip()))));
    }

    /** By default the week that is being bowled, or else the next. For members it is the latest that has entries. */
    private int week(Context ctx, Opened opened) {
        Competition competition = opened.competition();

        int entered = competition.entries().all().keySet().stream()
                .mapToInt(Entries.Key::week)
                .max()
                .orElse(1);
        boolean takingEntries = ctx.path().startsWith("/desk/");
        int usual = takingEntries ? Math.max(opened.season().latestWeek(), competition.firstUnpublished()) : entered;
        return competition.format().holdsFrom(Limits.week(Fields.number(ctx, "week", usual)));
    }

    private Opened open(Context ctx) {
        Opened opened = site.competitions().open(Edits.id(ctx));
        if (!formats.of(opened).hasLivePage(opened.competition())) {
            throw new Problem(ErrorCode.NOT_FOUND, "web.not-found");
        }
        return opened;
    }

    private static BowlerId bowler(Context ctx, Opened opened) {
        BowlerId asked = new BowlerId(Fields.number(ctx, "bowler", 0));
        return opened.competition().member(asked).isPresent() ? asked : BowlerId.NOBODY;
    }

    private void page(Context ctx) {
        Opened opened = open(ctx);
        Page page = site.pages().of(ctx);
        int week = week(ctx, opened);
        BowlerId bowler = bowler(ctx, opened);
        int first = Math.max(0, Fields.number(ctx, "first", 0));
        String title = opened.labels()
                .period(week)
                .map(period -> page.say(opened.labels().title(week)))
                .orElse(opened.name());
        List<Choice> bowlers = opened.competition().roster().stream()
                .map(Member::bowler)
                .filter(each -> formats.of(opened).isOnLivePage(opened.competition(), each))
                .map(each -> new Choice(each.value(), opened.labels().of(each)))
                .sorted(Comparator.comparing(Choice::name))
                .toList();
        String stream = CompetitionRoutes.path(opened.id()) + "/live/events?week=" + week + "&bowler=" + bowler.value()
                + "&first=" + first;
        site.pages()
                .show(
                        ctx,
                        "competitions/side/tonight.jte",
                        new Tonight(
                                Header.of(site, opened, Header.Tab.SIDES, page),
                                title,
                                week,
                                bowler.value(),
                                bowlers,
                                stream,
                                site.pages()
                                        .part(
                                                "competitions/side/state.jte",
                                                page,
                                                state(opened, week, bowler, first, page))));
    }

    private void stream(Context ctx) throws IOException {
        Opened opened = open(ctx);
        long id = opened.id();
        int week = week(ctx, opened);
        BowlerId bowler = bowler(ctx, opened);
        int first = Math.max(0, Fields.number(ctx, "first", 0));
        Page page = Page.shared(site.pages().of(ctx).language(), false);
        String name =
                String.join(" ", "sides", page.language().tag(), id + "", week + "", bowler.value() + "", first + "");
        site.live().stream(
                ctx,
                View.ofResults(
                        name,
                        () -> site.competitions().open(id).season(),
                        () -> site.pages()
                                .render(
                                        "competitions/side/state.jte",
                                        page,
                                        state(site.competitions().open(id), week, bowler, first, page))));
    }

    private State state(Opened opened, int week, BowlerId bowler, int first, Page page) {
        List<SideResult> results = opened.season().sides(week).stream()
                .filter(side -> bowler.isSomebody()
                        ? side.entered().countOf(bowler) > 0
                        : !side.entered().counts().isEmpty())
                .toList();
        List<SideView> sides = results.stream()
                .map(side -> new SideLayout(opened, bowler, page).of(side, first))
                .toList();
        String more = "?week=" + week + "&bowler=" + bowler.value() + "&first=" + (first + SideLayout.BRACKETS_A_PAGE);
        return new State(
                formats.of(opened)
                        .tonight(opened, bowler, page)
                        .map(part -> site.pages().part(part.template(), page, part.view())),
                sides,
                more);
    }
}
