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
 * The recap sheets of a week, printed beforehand with names and averages, to be filled in by hand.
 *
 * @param team whose match alone is printed, as for one that is pre-bowled, or 0
 */
public record RecapForms(
        PageHeader header,
        Set<Extra> extras,
        int team,
        List<LeaguePages.TeamChoice> teams,
        List<MatchForm> forms,
        String message,
        String officers) {
    /** What a league may have on its forms. */
    public enum Extra {
        SECOND_COPY,
        NUMBERS,
        POSITIONS,
        MATCH_POINTS,
        PRE_BOWLED,
        OFFICERS
    }

    /** One copy of one match's form. */
    public record MatchForm(String heading, String copy, List<TeamForm> sides) {}

    public record TeamForm(String team, String about, Table<?> table) {}

    static void show(Site site, Context ctx) {
        int week = EditRoutes.session(ctx);
        CompetitionSnapshot snapshot = EditRoutes.openAs(site, ctx, League.KIND);
        League rules = League.of(snapshot.competition(), week);
        Page page = site.page(ctx);
        Set<Extra> extras = extras(ctx, rules);
        int team = RequestFields.number(ctx, "team", 0);
        RecapFormTables tables = new RecapFormTables(snapshot, week, extras, page);
        List<MatchForm> forms = new ArrayList<>();
        List<LeaguePages.TeamChoice> teams = new ArrayList<>();
        for (Pairing pairing : Pairing.of(snapshot.results().cards(week))) {
            List<TeamId> match = Stream.of(pairing.team(), pairing.opponent())
                    .filter(TeamId::isTeam)
                    .toList();
            teams.add(new LeaguePages.TeamChoice(
                    pairing.team().value(),
                    match.stream().map(snapshot::nameOf).collect(Collectors.joining(" – ")),
                    "",
                    true));
            if (team == 0 || match.contains(new TeamId(team))) {
                String heading =
                        snapshot.name() + " · " + String.join(" · ", LeaguePages.letterhead(snapshot, week, page));
                List<TeamForm> sides = match.stream().map(tables::side).toList();
                forms.add(new MatchForm(heading, page.t("league.copy.handed-in"), sides));
                forms.addAll(
                        extras.contains(Extra.SECOND_COPY)
                                ? List.of(new MatchForm(heading, page.t("league.copy.kept"), sides))
                                : List.of());
            }
        }
        site.show(
                ctx,
                "league/recapForms.jte",
                new RecapForms(
                        PageHeader.of(site, snapshot, PageHeader.Tab.SCORES, page),
                        extras,
                        team,
                        teams,
                        forms,
                        rules.settings().text(LeagueSettings.RECAP_MESSAGE),
                        extras.contains(Extra.OFFICERS) ? rules.settings().text(LeagueSettings.OFFICERS) : ""));
    }

    /** Until the host chooses, those that the league has a use for. */
    private static Set<Extra> extras(Context ctx, League rules) {
        Set<Extra> extras = EnumSet.of(Extra.PRE_BOWLED, Extra.OFFICERS);
        if (rules.hasMatchPoints()) {
            extras.addAll(List.of(Extra.POSITIONS, Extra.MATCH_POINTS));
        }
        return ctx.queryParam("team") == null
                ? extras
                : Stream.of(Extra.values())
                        .filter(each -> ctx.queryParams("with").contains(each.name()))
                        .collect(Collectors.toSet());
    }
}
