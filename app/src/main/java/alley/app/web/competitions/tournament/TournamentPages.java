package alley.app.web.competitions.tournament;

import alley.app.competitions.Competitions;
import alley.app.competitions.Kind;
import alley.app.competitions.Nights;
import alley.app.competitions.Opened;
import alley.app.competitions.Seating;
import alley.app.competitions.tournament.LeagueEntries;
import alley.app.competitions.tournament.Squads;
import alley.app.competitions.tournament.TournamentKind;
import alley.app.tables.TitledTable;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.competitions.GridView;
import alley.app.web.competitions.Header;
import alley.app.web.competitions.Printable;
import alley.app.web.competitions.RuleListView;
import alley.app.web.competitions.SheetView;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.competition.Competition;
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
    public record SetUp(String path, RuleListView events, List<Competitions.Listed> leagues) {}

    @Override
    public Kind module() {
        return new TournamentKind();
    }

    @Override
    public void add(Edits edits) {
        Site site = edits.site();
        edits.onWeek(
                "/squad",
                (ctx, editing, week) -> new Squads(editing, week)
                        .open(Fields.text(ctx, "event"), Fields.text(ctx, "name"), Edits.day(ctx, "date")));
        edits.onWeek("/squad/remove", (ctx, editing, week) -> new Squads(editing, week).remove());
        edits.onWeek(
                "/squad/entries",
                (ctx, editing, week) -> new Squads(editing, week)
                        .enter(entries(ctx), Edits.form(ctx, editing).seen()));
        edits.onWeek(
                "/squad/lanes",
                (ctx, editing, week) -> new Squads(editing, week)
                        .drawLanes(
                                Fields.number(ctx, "lane"),
                                Fields.number(ctx, "lanes"),
                                Fields.number(ctx, "move", 0)));
        edits.onWeek(
                "/squad/move", (ctx, editing, week) -> new Squads(editing, week).moveTo(Fields.number(ctx, "game")));
        edits.onWeek("/squad/settle", (ctx, editing, week) -> {
            new Squads(editing, week).settle(Fields.isTicked(ctx, "reseat"));
            site.alley().nights(Fields.taking(ctx)).restartReseated(editing, week);
        });
        edits.routes().post(Edits.WEEK + "/squad/call", ctx -> call(site, ctx));
        edits.routes().post(Edits.COMPETITION + "/from-league", ctx -> {
            LeagueEntries league = new LeagueEntries(site.competitions().open(Fields.number(ctx, "league")));
            site.competitions().change(Edits.id(ctx), Edits.action(ctx, 0, league::addTo));
            Pages.goTo(ctx, Edits.path(Edits.id(ctx)));
        });
        new TvRoutes(site).add(edits.routes());
        edits.routes().get("/leagues/{id}/lanes", site.ofResults(ctx -> {
            Opened opened = TvRoutes.open(site, ctx);
            Page page = site.pages().of(ctx);
            List<TitledTable> tables = new LaneTables(opened, page).all(Fields.number(ctx, "week", 0));
            if (tables.isEmpty()) {
                throw new Problem(ErrorCode.NOT_FOUND, "tournament.no-lanes");
            }
            new Printable(
                            Header.of(site, opened, Header.Tab.SCORES, page),
                            SheetView.ofTables(site, opened, List.of(page.t("league.lane-assignments")), tables, page),
                            List.of())
                    .show(site, ctx);
        }));
    }

    /** Sets up a round or a roll-off, and may put it on the lanes in the same change. */
    private static void call(Site site, Context ctx) {
        AtomicInteger week = new AtomicInteger();
        site.competitions().change(Edits.id(ctx), Edits.action(ctx, 0, editing -> {
            week.set(new Squads(editing, Edits.week(ctx)).call(Fields.text(ctx, "event"), Fields.number(ctx, "lane")));
            if (Fields.isTicked(ctx, "start")) {
                Nights nights = site.alley().nights(Fields.taking(ctx));
                nights.free(editing, new Squads(editing, week.get()).finishedBefore());
                nights.startAll(editing, week.get());
            }
        }));
        Pages.goTo(ctx, Edits.path(Edits.id(ctx), week.get()));
    }

    /** Bowlers alone are ticked. A team is a line of its name, a colon, and its bowlers with commas between them. */
    private static List<Squads.Typed> entries(Context ctx) {
        List<Squads.Typed> entries = new ArrayList<>();
        ctx.formParams("present").forEach(name -> entries.add(new Squads.Typed("", List.of(name))));
        for (String line : Fields.text(ctx, "teams")
                .lines()
                .filter(each -> !each.isBlank())
                .toList()) {
            int colon = line.lastIndexOf(':');
            String names = line.substring(colon + 1);
            List<String> bowlers = Stream.of(names.split(names.contains(";") ? ";" : ",", -1))
                    .map(String::strip)
                    .filter(name -> !name.isEmpty())
                    .toList();
            entries.add(new Squads.Typed(colon > 0 ? line.substring(0, colon) : String.join(" / ", bowlers), bowlers));
        }
        return entries;
    }

    @Override
    public Part sheet(Opened opened, int week, Page page) {
        EventLayout layout = new EventLayout(opened, TournamentKind.standings(opened, week), page);
        return new Part(
                "competitions/tournament/sheet.jte",
                layout.standings().tables().stream()
                        .filter(table -> !table.rows().isEmpty())
                        .map(layout::of)
                        .toList());
    }

    @Override
    public List<TitledTable> prizeLists(Opened opened, Page page) {
        EventLayout layout = new EventLayout(opened, TournamentStandings.now(opened.season()), page);
        return layout.standings().tables().stream()
                .filter(EventTable::isOver)
                .flatMap(table -> layout.prizeLists(table).stream())
                .toList();
    }

    @Override
    public List<String> heading(Opened opened, int week, Page page) {
        List<String> parts = new ArrayList<>(FormatPages.super.heading(opened, week, page));
        parts.set(
                0,
                week == 0
                        ? page.t("league.standings")
                        : page.t("tournament.after", opened.labels().week(week)));
        return parts;
    }

    @Override
    public List<Link> links(Opened opened, int week, Page page) {
        String path = CompetitionRoutes.path(opened.id());
        List<Link> links = new ArrayList<>(List.of(
                new Link(page.t("tournament.tv"), path + "/tv"), new Link(page.t("side.find"), path + "/live")));
        links.addAll(
                page.host()
                        ? List.of(new Link(page.t("money.payouts"), Header.Tab.MONEY.path(opened.id()) + "/payouts"))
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
    public Optional<Part> tonight(Opened opened, BowlerId bowler, Page page) {
        return Optional.of(new Part("competitions/tournament/own.jte", OwnView.of(opened, bowler, page)));
    }

    @Override
    public Top top(Opened opened, int week, int step, Page page, LocalDate today) {
        boolean hasEntries = !Seating.present(opened.competition(), week).isEmpty();
        return new Top(
                new Part("competitions/tournament/squad.jte", SquadView.of(opened, week, today)),
                hasEntries,
                hasEntries);
    }

    @Override
    public Optional<Part> setUp(Opened opened, Competitions competitions) {
        return Optional.of(new Part(
                "competitions/tournament/setUp.jte",
                new SetUp(
                        Edits.path(opened.id()),
                        RuleListView.of(opened, Settings.EVENTS, 1),
                        competitions.all().stream()
                                .filter(each ->
                                        !each.isDamaged() && !each.format().equals(Tournament.KIND))
                                .toList())));
    }

    @Override
    public Map<Integer, List<GridView.Totals>> totals(Opened opened, int week) {
        return GridView.Totals.ofLanes(opened.season().counted(week));
    }

    /** A round can be called as soon as the last score before it is in. */
    @Override
    public Optional<Part> next(Opened opened) {
        return Optional.of(new Part("competitions/tournament/calls.jte", SquadView.calls(opened)));
    }
}
