package alley.app.web.competitions.tournament;

import alley.app.competitions.Opened;
import alley.app.competitions.rules.Limits;
import alley.app.web.competitions.CompetitionRoutes;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.FormatPages;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
import alley.app.web.live.View;
import alley.app.web.site.Site;
import alley.competition.tournament.Event;
import alley.competition.tournament.EventTable;
import alley.competition.tournament.Result;
import alley.competition.tournament.Squad;
import alley.competition.tournament.Tournament;
import alley.competition.tournament.TournamentStandings;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A tournament's live leaderboard. Like a lane's board, anyone can watch it, and it is not the published result. */
public record TvRoutes(Site site) {
    /** The page. With no event chosen, it shows the one that is being bowled. */
    public record Tv(String stream, List<FormatPages.Link> events, Board board) {}

    public record Board(String name, String event, List<EventLayout.Rung> ladder, List<Line> lines) {}

    /** One entry. Its style says whether the cut is right under it. */
    public record Line(
            String place, String name, String games, String handicap, String needs, int total, String style) {}

    void add(RoutesConfig routes) {
        routes.get("/leagues/{id}/tv", site.ofResults(ctx -> {
            Opened opened = open(site, ctx);
            Page page = site.pages().of(ctx);
            List<FormatPages.Link> events =
                    new ArrayList<>(List.of(new FormatPages.Link(page.t("tournament.being-bowled"), "?")));
            Tournament.of(opened.competition())
                    .events()
                    .forEach(event -> events.add(new FormatPages.Link(event.name(), "?event=" + events.size())));
            events.add(new FormatPages.Link(page.t("side.find"), CompetitionRoutes.path(opened.id()) + "/live"));
            site.pages()
                    .show(
                            ctx,
                            "competitions/tournament/tv.jte",
                            new Tv(
                                    CompetitionRoutes.path(opened.id()) + "/tv/events?event=" + chosen(ctx),
                                    events,
                                    board(opened, chosen(ctx), page)));
        }));
        routes.get("/leagues/{id}/tv/events", ctx -> {
            long id = open(site, ctx).id();
            int event = chosen(ctx);
            Page page = Page.shared(site.pages().of(ctx).language(), false);
            site.live().stream(
                    ctx,
                    View.ofResults(
                            "tv " + page.language() + " " + id + " " + event,
                            () -> site.competitions().open(id).season(),
                            () -> site.pages()
                                    .render(
                                            "competitions/tournament/board.jte",
                                            page,
                                            board(site.competitions().open(id), event, page))));
        });
    }

    static Opened open(Site site, Context ctx) {
        return Edits.openAs(site, ctx, Tournament.KIND);
    }

    private static int chosen(Context ctx) {
        return Math.max(0, Math.min(Limits.MOST_EVENTS, Fields.number(ctx, "event", 0)));
    }

    private static Board board(Opened opened, int chosen, Page page) {
        TournamentStandings standings = TournamentStandings.now(opened.season());
        List<Event> events = standings.rules().events();
        EventTable table = standings.table(
                chosen > 0 && chosen <= events.size() ? events.get(chosen - 1) : beingBowled(opened, standings));
        EventLayout layout = new EventLayout(opened, standings, page);
        Optional<Chase> chase = Chase.of(table, standings);
        List<EventLayout.Rung> ladder = layout.ladder(table);
        List<Line> lines = new ArrayList<>();
        for (Result row : ladder.isEmpty() ? table.rows() : List.<Result>of()) {
            if (row.reached().equals(table.event().name())) {
                boolean isLastIn = chase.isPresent() && chase.get().isLastIn(lines.size() + 1);
                lines.add(new Line(
                        (row.division() + " " + row.place()).strip(),
                        layout.name(row),
                        EventLayout.games(row),
                        handicap(row),
                        chase.map(cut -> cut.needs(row, page)).orElse(""),
                        row.total(),
                        isLastIn ? "last-in" : ""));
            }
        }
        return new Board(opened.name(), table.event().name(), ladder, lines);
    }

    private static String handicap(Result row) {
        int handicap = row.pins().handicap();
        return handicap == 0 ? "" : (handicap > 0 ? "+" : "") + handicap;
    }

    /** That of the last squad that has begun. During a roll-off for a cut it is still the event before. */
    private static Event beingBowled(Opened opened, TournamentStandings standings) {
        Event event = standings.rules().events().get(0);
        for (Map.Entry<Integer, Squad> squad : Squad.all(opened.competition()).entrySet()) {
            Event own = standings.rules().event(squad.getValue().event()).orElseThrow();
            boolean begun = own.round().isPresent()
                    || opened.season().counted(squad.getKey()).stream()
                            .anyMatch(card -> card.hasScores() || card.card().isStarted());
            event = begun && !squad.getValue().isRollOff() ? own : event;
        }
        return event;
    }
}
