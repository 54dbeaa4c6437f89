package alley.app.league.ui;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.ui.EditRoutes;
import alley.app.competitions.ui.PageHeader;
import alley.app.tables.Table;
import alley.app.web.http.Page;
import alley.app.web.http.RequestFields;
import alley.app.web.site.Site;
import alley.competition.league.League;
import alley.competition.league.LeagueSettings;
import alley.competition.league.Pairing;
import alley.competition.roster.TeamId;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A week's recap sheets, printed beforehand with names and averages, to be filled in by hand.
 *
 * @param team the team whose match alone is printed, as for a pre-bowl, or 0 for all matches
 */
public record RecapForms(
        PageHeader header,
        Set<RecapFormOption> extras,
        int team,
        List<LeaguePages.TeamChoice> teams,
        List<MatchForm> forms,
        String message,
        String officers) {
    /** The optional parts of a recap form. */
    public enum RecapFormOption {
        SECOND_COPY,
        NUMBERS,
        POSITIONS,
        MATCH_POINTS,
        PRE_BOWLED,
        OFFICERS
    }

    public record MatchForm(String heading, String copy, List<TeamForm> sides) {}

    public record TeamForm(String team, String about, Table<?> table) {}

    static void show(Site site, Context ctx) {
        int week = EditRoutes.session(ctx);
        CompetitionSnapshot snapshot = EditRoutes.openAs(site, ctx, League.KIND);
        League rules = League.of(snapshot.competition(), week);
        Page page = site.page(ctx);
        Set<RecapFormOption> extras = extras(ctx, rules);
        int team = RequestFields.number(ctx, "team", 0);
        RecapFormTables tables = new RecapFormTables(snapshot, week, extras, page);
        List<MatchForm> forms = new ArrayList<>();
        List<LeaguePages.TeamChoice> teams = new ArrayList<>();
        for (Pairing pairing : Pairing.of(snapshot.results().cards(week))) {
            List<TeamId> match = Stream.of(pairing.team(), pairing.opponent())
                    .filter(TeamId::isTeam)
                    .toList();
            String names = match.stream().map(snapshot::nameOf).collect(Collectors.joining(" – "));
            teams.add(new LeaguePages.TeamChoice(pairing.team().value(), names, "", true));
            if (team == 0 || match.contains(new TeamId(team))) {
                String heading =
                        snapshot.name() + " · " + String.join(" · ", LeaguePages.letterhead(snapshot, week, page));
                List<TeamForm> sides = match.stream().map(tables::teamForm).toList();
                forms.add(new MatchForm(heading, page.t("league.copy.handed-in"), sides));
                if (extras.contains(RecapFormOption.SECOND_COPY)) {
                    forms.add(new MatchForm(heading, page.t("league.copy.kept"), sides));
                }
            }
        }
        PageHeader header = PageHeader.of(site, snapshot, PageHeader.Tab.SCORES, page);
        String message = rules.settings().text(LeagueSettings.RECAP_MESSAGE);
        String officers =
                extras.contains(RecapFormOption.OFFICERS) ? rules.settings().text(LeagueSettings.OFFICERS) : "";
        site.show(ctx, "league/recapForms.jte", new RecapForms(header, extras, team, teams, forms, message, officers));
    }

    /** Returns the extras that the host ticked. Until the host chooses, they are those that suit the league. */
    private static Set<RecapFormOption> extras(Context ctx, League rules) {
        if (ctx.queryParam("team") != null) {
            Set<RecapFormOption> ticked = EnumSet.allOf(RecapFormOption.class);
            ticked.removeIf(extra -> !ctx.queryParams("with").contains(extra.name()));
            return ticked;
        }
        return rules.hasMatchPoints()
                ? EnumSet.of(
                        RecapFormOption.PRE_BOWLED,
                        RecapFormOption.OFFICERS,
                        RecapFormOption.POSITIONS,
                        RecapFormOption.MATCH_POINTS)
                : EnumSet.of(RecapFormOption.PRE_BOWLED, RecapFormOption.OFFICERS);
    }
}
