package alley.app.web.competitions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import alley.app.leagues.League;
import alley.app.leagues.Tables;
import alley.app.leagues.Workings;
import alley.app.sheets.write.SheetWriter;
import alley.app.text.Problem;
import alley.app.web.http.Assets;
import alley.app.web.http.Fields;
import alley.app.web.http.Pages;
import alley.app.web.site.Site;
import alley.bowling.league.Award;
import alley.bowling.league.BowlerSeason;
import alley.bowling.league.Recap;
import alley.bowling.league.Season;
import alley.bowling.league.Standings;
import alley.bowling.league.TeamSeason;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What members see of a league: the weeks that have been published. The host sees every week. */
public final class LeagueRoutes {
    private final Site site;

    /** A league at the end of a week. The styles are for a copy that stands alone. */
    public record Shown(League league, Standings standings, Workings why, String styles) {
        public int week() {
            return standings.week();
        }

        public Tables tables() {
            return new Tables(standings);
        }

        /** That week's recaps, a pair of lanes at a time. */
        public List<List<Recap>> pairs() {
            return List.copyOf(standings.recaps().stream()
                    .collect(groupingBy(
                            recap -> new HashSet<>(
                                    List.of(recap.card().key(), recap.card().opponent())),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values());
        }

        public List<Award> awards(TeamSeason team) {
            return standings.recaps().stream()
                    .filter(recap -> recap.card().team().equals(team.team()))
                    .flatMap(recap -> recap.awards().stream())
                    .toList();
        }

        /** The bowlers of each team, and then the substitutes. */
        public Map<String, List<BowlerSeason>> rosters() {
            return standings.bowlers().stream()
                    .sorted(comparing(bowler -> bowler.member().team().isEmpty()))
                    .collect(groupingBy(bowler -> bowler.member().team(), LinkedHashMap::new, Collectors.toList()));
        }
    }

    public LeagueRoutes(Site site) {
        this.site = site;
    }

    public void add(RoutesConfig routes) {
        routes.get(
                "/leagues",
                ctx -> site.pages().show(ctx, "leagues/list.jte", site.leagues().all()));
        routes.get("/leagues/{id}", ctx -> site.pages().show(ctx, "leagues/standings.jte", shown(ctx, "")));
        routes.get("/leagues/{id}/recap", ctx -> site.pages().show(ctx, "leagues/recaps.jte", shown(ctx, "")));
        routes.get("/leagues/{id}/file", ctx -> {
            Shown shown = shown(
                    ctx, new String(Assets.read("base.css"), UTF_8) + new String(Assets.read("league.css"), UTF_8));
            site.pages()
                    .show(
                            Pages.download(ctx, "standings-week-" + shown.week() + ".html", "text/html"),
                            "leagues/file.jte",
                            shown);
        });
        routes.get("/leagues/{id}/table", this::table);
    }

    private Shown shown(Context ctx, String styles) {
        League league = site.leagues().get(Fields.number(ctx, "id"));
        boolean host = site.access().isHost(ctx);
        int week = Fields.number(ctx, "week", host ? league.season().latestWeek() : league.published());
        if (week < 0 || week > Season.MOST_WEEKS || (!host && (week == 0 || week > league.published()))) {
            throw new Problem("league.not-published");
        }
        return new Shown(
                league,
                Standings.of(league.season(), week),
                new Workings(league.settings(), site.pages().of(ctx).language()),
                styles);
    }

    private void table(Context ctx) throws IOException {
        Shown shown = shown(ctx, "");
        boolean bowlers = Fields.text(ctx, "of").equals("bowlers");
        Tables.Grid grid = bowlers ? shown.tables().bowlers() : shown.tables().ranking();
        SheetWriter.Kind kind = SheetWriter.Kind.ofFile("." + Fields.text(ctx, "format"));
        Pages.download(
                ctx, (bowlers ? "bowlers" : "standings") + "-week-" + shown.week() + kind.ending(), kind.mediaType());
        SheetWriter.write(
                kind,
                ctx.outputStream(),
                grid.headings().stream()
                        .map(key -> shown.why().language().text(key))
                        .toList(),
                row -> grid.rows().forEach(cells -> row.accept(new ArrayList<>(cells))));
    }
}
