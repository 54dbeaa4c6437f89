package alley.app.competitions.ui.sidegames;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.SideGameEntries;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.ui.CompetitionRoutes;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.PageHeader;
import alley.app.competitions.ui.PagesByFormat;
import alley.app.sheets.CellText;
import alley.app.text.Problem;
import alley.app.web.http.Page;
import alley.app.web.http.RequestFields;
import alley.app.web.live.LiveView;
import alley.app.web.site.Site;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Member;
import alley.competition.sidegames.PotEntries;
import alley.competition.sidegames.SideGameResult;
import gg.jte.Content;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Side games: the host's table for entries, and the page on which everyone follows them. */
public record SideGameRoutes(Site site, PagesByFormat formats) {
    /**
     * The page that everyone can open.
     *
     * @param bowler whose page it is, or 0
     * @param stream the address from which it is kept up to date
     */
    public record LivePage(
            PageHeader header,
            String title,
            int session,
            long bowler,
            List<BowlerChoice> bowlers,
            String stream,
            Content body) {}

    public record BowlerChoice(long id, String name) {}

    /** What changes on that page as the games come in. */
    public record LiveState(Optional<Content> own, List<SideGameView> sides, String more) {}

    public void add(EditRoutes edits) {
        edits.routes().get(EditRoutes.COMPETITION + "/sides", ctx -> {
            CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
            Page page = site.page(ctx);
            site.show(
                    ctx,
                    "competitions/side/entries.jte",
                    EntriesView.of(
                            PageHeader.of(site, snapshot, PageHeader.Tab.SIDES, page),
                            snapshot,
                            session(ctx, snapshot),
                            page));
        });
        edits.inPlace("/entries", SideGameRoutes::enter);
        edits.inPlace(
                "/side-draw",
                (ctx, draft, session) -> new SideGameEntries(draft, session)
                        .draw(
                                RequestFields.text(ctx, "side"),
                                ThreadLocalRandom.current().nextLong()));
        edits.routes().get("/leagues/{id}/live", site.ofResults(this::page));
        edits.routes().get("/leagues/{id}/live/events", this::stream);
    }

    /** A box that is left empty changes nothing. */
    private static void enter(Context ctx, CompetitionDraft draft, int session) {
        BowlerId bowler = draft.member(RequestFields.text(ctx, "bowler"));
        List<List<String>> typed = RequestFields.rows(ctx, "side", "count").stream()
                .filter(row -> !row.get(1).isBlank())
                .toList();
        if (typed.isEmpty()) {
            throw new Problem("side.how-many");
        }
        typed.forEach(row -> new SideGameEntries(draft, session)
                .enter(
                        row.get(0),
                        Map.of(bowler, CellText.number(row.get(0), row.get(1).strip()))));
    }

    /** By default the week that is being bowled, or else the next. For members it is the latest that has entries. */
    private int session(Context ctx, CompetitionSnapshot snapshot) {
        Competition competition = snapshot.competition();

        int entered = competition.entries().all().keySet().stream()
                .mapToInt(PotEntries.PotKey::session)
                .max()
                .orElse(1);
        boolean takingEntries = ctx.path().startsWith("/desk/");
        int usual =
                takingEntries ? Math.max(snapshot.results().latestSession(), competition.firstUnpublished()) : entered;
        return competition.format().firstAffectedBy(Limits.session(RequestFields.number(ctx, "week", usual)));
    }

    private CompetitionSnapshot open(Context ctx) {
        CompetitionSnapshot snapshot = site.competitions().open(EditRoutes.id(ctx));
        if (!formats.of(snapshot).hasLivePage(snapshot.competition())) {
            throw Problem.notFound();
        }
        return snapshot;
    }

    private static BowlerId bowler(Context ctx, CompetitionSnapshot snapshot) {
        BowlerId asked = new BowlerId(RequestFields.number(ctx, "bowler", 0));
        return snapshot.competition().member(asked).isPresent() ? asked : BowlerId.NOBODY;
    }

    private void page(Context ctx) {
        CompetitionSnapshot snapshot = open(ctx);
        Page page = site.page(ctx);
        int session = session(ctx, snapshot);
        BowlerId bowler = bowler(ctx, snapshot);
        int first = Math.max(0, RequestFields.number(ctx, "first", 0));
        String title = snapshot.labels()
                .period(session)
                .map(period -> page.say(snapshot.labels().title(session)))
                .orElse(snapshot.name());
        List<BowlerChoice> bowlers = snapshot.competition().roster().stream()
                .map(Member::bowler)
                .filter(each -> formats.of(snapshot).isOnLivePage(snapshot.competition(), each))
                .map(each -> new BowlerChoice(each.value(), snapshot.nameOf(each)))
                .sorted(Comparator.comparing(BowlerChoice::name))
                .toList();
        String stream = CompetitionRoutes.path(snapshot.id()) + "/live/events?week=" + session + "&bowler="
                + bowler.value() + "&first=" + first;
        site.show(
                ctx,
                "competitions/side/tonight.jte",
                new LivePage(
                        PageHeader.of(site, snapshot, PageHeader.Tab.SIDES, page),
                        title,
                        session,
                        bowler.value(),
                        bowlers,
                        stream,
                        site.pages()
                                .part(
                                        "competitions/side/state.jte",
                                        page,
                                        state(snapshot, session, bowler, first, page))));
    }

    private void stream(Context ctx) throws IOException {
        CompetitionSnapshot snapshot = open(ctx);
        long id = snapshot.id();
        int session = session(ctx, snapshot);
        BowlerId bowler = bowler(ctx, snapshot);
        int first = Math.max(0, RequestFields.number(ctx, "first", 0));
        Page page = Page.shared(site.page(ctx).language(), false);
        String name = String.join(
                " ", "sides", page.language().tag(), id + "", session + "", bowler.value() + "", first + "");
        site.live().stream(
                ctx,
                LiveView.ofResults(
                        name,
                        () -> site.competitions().open(id).results(),
                        () -> site.pages()
                                .render(
                                        "competitions/side/state.jte",
                                        page,
                                        state(site.competitions().open(id), session, bowler, first, page))));
    }

    private LiveState state(CompetitionSnapshot snapshot, int session, BowlerId bowler, int first, Page page) {
        List<SideGameResult> results = snapshot.results().sideGames(session).stream()
                .filter(side -> bowler.isSomebody()
                        ? side.entrants().countOf(bowler) > 0
                        : !side.entrants().counts().isEmpty())
                .toList();
        List<SideGameView> sides = results.stream()
                .map(side -> new SideGameLayout(snapshot, bowler, page).of(side, first))
                .toList();
        String more =
                "?week=" + session + "&bowler=" + bowler.value() + "&first=" + (first + SideGameLayout.BRACKETS_A_PAGE);
        return new LiveState(
                formats.of(snapshot).tonight(snapshot, bowler, page).map(part -> part.render(site, page)), sides, more);
    }
}
