package alley.app.tournament.ui;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.FormatModule;
import alley.app.competitions.LaneSeating;
import alley.app.competitions.MatchStarter;
import alley.app.competitions.ui.CompetitionRoutes;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.FormatPages;
import alley.app.competitions.ui.GridView;
import alley.app.competitions.ui.PageHeader;
import alley.app.competitions.ui.PrintablePage;
import alley.app.competitions.ui.RuleListView;
import alley.app.competitions.ui.StandingsSheet;
import alley.app.tables.TitledTable;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.tournament.EntriesFromLeague;
import alley.app.tournament.SquadEditor;
import alley.app.tournament.TournamentModule;
import alley.app.web.http.Page;
import alley.app.web.http.PageRenderer;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import alley.competition.core.Competition;
import alley.competition.roster.BowlerId;
import alley.competition.settings.Settings;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A tournament's own parts of the pages: its standings, its squads, its events and its TV. */
public final class TournamentPages implements FormatPages {
    /** The set-up page's own part. */
    public record EventsSetUp(String path, RuleListView events, List<Competitions.Summary> leagues) {}

    @Override
    public FormatModule module() {
        return new TournamentModule();
    }

    @Override
    public void add(EditRoutes edits) {
        Site site = edits.site();
        edits.onSession(
                "/squad",
                (ctx, draft, session) -> new SquadEditor(draft, session)
                        .open(
                                RequestFields.text(ctx, "event"),
                                RequestFields.text(ctx, "name"),
                                EditRoutes.day(ctx, "date")));
        edits.onSession("/squad/remove", (ctx, draft, session) -> new SquadEditor(draft, session).remove());
        edits.onSession(
                "/squad/entries",
                (ctx, draft, session) -> new SquadEditor(draft, session)
                        .enter(entries(ctx), EditRoutes.form(ctx, draft).seen()));
        edits.onSession(
                "/squad/lanes",
                (ctx, draft, session) -> new SquadEditor(draft, session)
                        .drawLanes(
                                RequestFields.number(ctx, "lane"),
                                RequestFields.number(ctx, "lanes"),
                                RequestFields.number(ctx, "move", 0)));
        edits.onSession(
                "/squad/move",
                (ctx, draft, session) -> new SquadEditor(draft, session).moveTo(RequestFields.number(ctx, "game")));
        edits.onSession("/squad/settle", (ctx, draft, session) -> {
            new SquadEditor(draft, session).settle(RequestFields.isTicked(ctx, "reseat"));
            site.alley().matchStarter(RequestFields.ifBusy(ctx)).restartReseated(draft, session);
        });
        edits.routes().post(EditRoutes.SESSION + "/squad/call", ctx -> call(site, ctx));
        edits.routes().post(EditRoutes.COMPETITION + "/from-league", ctx -> {
            EntriesFromLeague league =
                    new EntriesFromLeague(site.competitions().open(RequestFields.number(ctx, "league")));
            site.competitions().change(EditRoutes.id(ctx), EditRoutes.action(ctx, 0, league::addTo));
            PageRenderer.goTo(ctx, EditRoutes.path(EditRoutes.id(ctx)));
        });
        new TvRoutes(site).add(edits.routes());
        edits.routes().get("/leagues/{id}/lanes", site.ofResults(ctx -> {
            CompetitionSnapshot snapshot = TvRoutes.open(site, ctx);
            Page page = site.page(ctx);
            List<TitledTable> tables = new LaneTables(snapshot, page).all(RequestFields.number(ctx, "week", 0));
            if (tables.isEmpty()) {
                throw new Problem(ErrorCode.NOT_FOUND, "tournament.no-lanes");
            }
            new PrintablePage(
                            PageHeader.of(site, snapshot, PageHeader.Tab.SCORES, page),
                            StandingsSheet.ofTables(
                                    site, snapshot, List.of(page.t("league.lane-assignments")), tables, page),
                            List.of())
                    .show(site, ctx);
        }));
    }

    /** Sets up a round or a roll-off, and may put it on the lanes in the same change. */
    private static void call(Site site, Context ctx) {
        AtomicInteger session = new AtomicInteger();
        site.competitions().change(EditRoutes.id(ctx), EditRoutes.action(ctx, 0, draft -> {
            session.set(new SquadEditor(draft, EditRoutes.session(ctx))
                    .call(RequestFields.text(ctx, "event"), RequestFields.number(ctx, "lane")));
            if (RequestFields.isTicked(ctx, "start")) {
                MatchStarter matchStarter = site.alley().matchStarter(RequestFields.ifBusy(ctx));
                matchStarter.free(draft, new SquadEditor(draft, session.get()).finishedBefore());
                matchStarter.startAll(draft, session.get());
            }
        }));
        PageRenderer.goTo(ctx, EditRoutes.path(EditRoutes.id(ctx), session.get()));
    }

    /** Bowlers alone are ticked. A team is a line of its name, a colon, and its bowlers with commas between them. */
    private static List<SquadEditor.TypedEntry> entries(Context ctx) {
        List<SquadEditor.TypedEntry> entries = new ArrayList<>();
        ctx.formParams("present").forEach(name -> entries.add(new SquadEditor.TypedEntry("", List.of(name))));
        for (String line : RequestFields.text(ctx, "teams")
                .lines()
                .filter(each -> !each.isBlank())
                .toList()) {
            int colon = line.lastIndexOf(':');
            String names = line.substring(colon + 1);
            List<String> bowlers = Stream.of(names.split(names.contains(";") ? ";" : ",", -1))
                    .map(String::strip)
                    .filter(name -> !name.isEmpty())
                    .toList();
            entries.add(new SquadEditor.TypedEntry(
                    colon > 0 ? line.substring(0, colon) : String.join(" / ", bowlers), bowlers));
        }
        return entries;
    }

    @Override
    public PagePart sheet(CompetitionSnapshot snapshot, int session, Page page) {
        EventLayout layout = new EventLayout(snapshot, TournamentModule.standings(snapshot, session), page);
        return new PagePart(
                "tournament/sheet.jte",
                layout.standings().tables().stream()
                        .filter(table -> !table.rows().isEmpty())
                        .map(layout::of)
                        .toList());
    }

    @Override
    public List<TitledTable> prizeLists(CompetitionSnapshot snapshot, Page page) {
        EventLayout layout = new EventLayout(snapshot, TournamentStandings.now(snapshot.results()), page);
        return layout.standings().tables().stream()
                .filter(EventTable::isOver)
                .flatMap(table -> layout.prizeLists(table).stream())
                .toList();
    }

    @Override
    public List<String> heading(CompetitionSnapshot snapshot, int session, Page page) {
        List<String> parts = new ArrayList<>(FormatPages.super.heading(snapshot, session, page));
        parts.set(
                0,
                session == 0
                        ? page.t("league.standings")
                        : page.t("tournament.after", snapshot.labels().session(session)));
        return parts;
    }

    @Override
    public List<Link> links(CompetitionSnapshot snapshot, int session, Page page) {
        String path = CompetitionRoutes.path(snapshot.id());
        List<Link> links = new ArrayList<>(List.of(
                new Link(page.t("tournament.tv"), path + "/tv"), new Link(page.t("side.find"), path + "/live")));
        links.addAll(
                page.host()
                        ? List.of(new Link(
                                page.t("money.payouts"), PageHeader.Tab.MONEY.path(snapshot.id()) + "/payouts"))
                        : List.of());
        return links;
    }

    @Override
    public Link membersLink(long id, Page page) {
        return new Link(page.t("side.find"), CompetitionRoutes.path(id) + "/live");
    }

    @Override
    public boolean hasLivePage(Competition competition) {
        return true;
    }

    @Override
    public boolean isOnLivePage(Competition competition, BowlerId bowler) {
        return true;
    }

    @Override
    public Optional<PagePart> tonight(CompetitionSnapshot snapshot, BowlerId bowler, Page page) {
        return Optional.of(new PagePart("tournament/own.jte", BowlerProgressView.of(snapshot, bowler, page)));
    }

    @Override
    public SessionTop top(CompetitionSnapshot snapshot, int session, int step, Page page, LocalDate today) {
        boolean hasEntries =
                !LaneSeating.present(snapshot.competition(), session).isEmpty();
        return new SessionTop(
                new PagePart("tournament/squad.jte", SquadView.of(snapshot, session, today)), hasEntries, hasEntries);
    }

    @Override
    public Optional<PagePart> setUp(CompetitionSnapshot snapshot, Competitions competitions) {
        return Optional.of(new PagePart(
                "tournament/setUp.jte",
                new EventsSetUp(
                        EditRoutes.path(snapshot.id()),
                        RuleListView.of(snapshot, Settings.EVENTS, 1),
                        competitions.all().stream()
                                .filter(each ->
                                        !each.isDamaged() && !each.format().equals(Tournament.KIND))
                                .toList())));
    }

    @Override
    public Map<Integer, List<GridView.Totals>> totals(CompetitionSnapshot snapshot, int session) {
        return GridView.Totals.ofLanes(snapshot.results().counted(session));
    }

    /** A round can be called as soon as the last score before it is in. */
    @Override
    public Optional<PagePart> next(CompetitionSnapshot snapshot) {
        return Optional.of(new PagePart("tournament/calls.jte", SquadView.calls(snapshot)));
    }
}
