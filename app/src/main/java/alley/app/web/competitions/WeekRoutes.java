package alley.app.web.competitions;

import alley.app.leagues.Fixtures;
import alley.app.leagues.League;
import alley.app.leagues.Nights;
import alley.app.text.Problem;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.bowling.league.Card;
import alley.bowling.league.Line;
import alley.bowling.league.Recap;
import alley.bowling.league.Schedule;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import alley.bowling.league.Standings;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The secretary's page for one week: lanes, scores, what is missing, and publishing. */
public final class WeekRoutes {
    private static final String WEEK = "/desk/leagues/{id}/weeks/{week}";
    private static final int SPARE_ROWS = 2;

    private final Site site;
    private final Nights nights;
    private final Fixtures fixtures;

    /** A week. The key is that of the card which was just saved, if one was. */
    public record Week(League league, Standings standings, String saved) {
        public int number() {
            return standings.week();
        }

        public String path() {
            return WeekRoutes.path(league.id(), number());
        }

        public List<Card> cards() {
            return league.week(number());
        }

        public List<Line> rows(Card card) {
            return Stream.concat(
                            league.lineUp(card).stream()
                                    .filter(line -> !line.bowler().isEmpty()
                                            || line.scores().stream().anyMatch(Score::isInLineUp)
                                            || card.lines().size() == 1),
                            Stream.generate(() -> new Line(
                                            "",
                                            Collections.nCopies(
                                                    league.settings().games(), Score.PENDING)))
                                    .limit(SPARE_ROWS))
                    .toList();
        }

        public String cell(Score score) {
            return score.equals(Score.PENDING)
                    ? ""
                    : score.equals(Score.NONE) && !league.settings().isClub() ? "-" : score.toString();
        }

        public Optional<Recap> recap(Card card) {
            return standings.recaps().stream()
                    .filter(recap -> recap.card().key().equals(card.key()))
                    .findFirst();
        }

        /** The pairings, and empty ones for the teams that have none. */
        public List<Schedule.Pairing> pairings() {
            List<Schedule.Pairing> pairings = new ArrayList<>(Schedule.Pairing.of(cards()));
            int next = pairings.stream()
                    .mapToInt(pairing -> pairing.lane() + 2)
                    .max()
                    .orElse(league.firstLane());
            IntStream.range(0, Math.max(1, (league.season().teams().size() - cards().size() + 1) / 2))
                    .forEach(more -> pairings.add(new Schedule.Pairing(next + 2 * more, "", "")));
            return pairings;
        }
    }

    private interface Action {
        void run(Context ctx, long league, int week);
    }

    public WeekRoutes(Site site) {
        this.site = site;
        this.nights = new Nights(site.leagues(), site.lanes());
        this.fixtures = new Fixtures(site.leagues());
    }

    public static String path(long league, int week) {
        return "/desk/leagues/" + league + "/weeks/" + week;
    }

    public void add(RoutesConfig routes) {
        routes.get("/desk/leagues/{id}/weeks", ctx -> {
            League league = site.leagues().get(Fields.number(ctx, "id"));
            Pages.goTo(
                    ctx,
                    path(
                            league.id(),
                            Math.min(
                                    Season.MOST_WEEKS,
                                    Math.max(league.season().latestWeek(), league.published() + 1))));
        });
        routes.get(WEEK, ctx -> site.pages().show(ctx, "leagues/week.jte", shown(ctx, "")));
        routes.post(WEEK + "/card", this::type);
        post(
                routes,
                "/start",
                (ctx, league, week) -> nights.start(league, week, LocalDate.now(ZoneId.systemDefault())));
        post(
                routes,
                "/publish",
                (ctx, league, week) ->
                        site.leagues().publish(league, ctx.queryParam("undo") == null ? week : week - 1));
        post(
                routes,
                "/pairings",
                (ctx, league, week) -> fixtures.pair(
                        league,
                        week,
                        Fields.date(ctx, "date"),
                        Fields.rows(ctx, "lane", "team", "opponent").stream()
                                .map(row -> new Schedule.Pairing(
                                        row.get(0).isBlank() ? 0 : Fields.parse("lane", row.get(0)),
                                        row.get(1),
                                        row.get(2)))
                                .toList()));
        post(
                routes,
                "/draw",
                (ctx, league, week) -> fixtures.draw(
                        league,
                        week,
                        Stream.concat(
                                        ctx.formParams("present").stream(),
                                        Stream.of(Fields.text(ctx, "guests").split("[,\n]", -1)))
                                .toList(),
                        Fields.number(ctx, "lane"),
                        Fields.number(ctx, "lanes"),
                        Fields.date(ctx, "date")));
    }

    private void post(RoutesConfig routes, String below, Action action) {
        routes.post(WEEK + below, ctx -> {
            action.run(ctx, Fields.number(ctx, "id"), week(ctx));
            site.live().redrawAll();
            Pages.goTo(ctx, path(Fields.number(ctx, "id"), week(ctx)));
        });
    }

    private static int week(Context ctx) {
        int week = Fields.number(ctx, "week");
        if (week < 1 || week > Season.MOST_WEEKS) {
            throw new Problem("web.not-found");
        }
        return week;
    }

    private Week shown(Context ctx, String saved) {
        League league = site.leagues().get(Fields.number(ctx, "id"));
        return new Week(league, Standings.of(league.season(), week(ctx)), saved);
    }

    private void type(Context ctx) {
        String[] columns = Stream.concat(
                        Stream.of("bowler"),
                        IntStream.rangeClosed(1, Setting.GAMES.most())
                                .mapToObj(game -> "game" + game)
                                .takeWhile(name -> ctx.formParam(name) != null))
                .toArray(String[]::new);
        List<Nights.Typed> rows = Fields.rows(ctx, columns).stream()
                .map(row -> new Nights.Typed(row.get(0), row.subList(1, row.size())))
                .toList();
        nights.type(
                Fields.number(ctx, "id"),
                week(ctx),
                Fields.text(ctx, "key"),
                Fields.text(ctx, "stamp"),
                Fields.date(ctx, "date"),
                rows,
                ctx.formParam("add-bowlers") != null);
        site.live().redrawAll();
        site.pages().show(ctx, "leagues/saved.jte", shown(ctx, Fields.text(ctx, "key")));
    }
}
