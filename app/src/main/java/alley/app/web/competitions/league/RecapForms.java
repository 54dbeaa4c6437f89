package alley.app.web.competitions.league;

import alley.app.competitions.Opened;
import alley.app.tables.Table;
import alley.app.web.competitions.Edits;
import alley.app.web.competitions.Header;
import alley.app.web.http.Fields;
import alley.app.web.http.Page;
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
        Header header,
        Set<Extra> extras,
        int team,
        List<LeaguePages.TeamChoice> teams,
        List<Form> forms,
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
    public record Form(String heading, String copy, List<Side> sides) {}

    public record Side(String team, String about, Table<?> table) {}

    static void show(Site site, Context ctx) {
        int week = Edits.week(ctx);
        Opened opened = Edits.openAs(site, ctx, League.KIND);
        League rules = League.of(opened.competition(), week);
        Page page = site.pages().of(ctx);
        Set<Extra> extras = extras(ctx, rules);
        int team = Fields.number(ctx, "team", 0);
        RecapFormTables tables = new RecapFormTables(opened, week, extras, page);
        List<Form> forms = new ArrayList<>();
        List<LeaguePages.TeamChoice> teams = new ArrayList<>();
        for (Pairing pairing : Pairing.of(opened.season().cards(week))) {
            List<TeamId> match = Stream.of(pairing.team(), pairing.opponent())
                    .filter(TeamId::isTeam)
                    .toList();
            teams.add(new LeaguePages.TeamChoice(
                    pairing.team().value(),
                    match.stream().map(opened.labels()::of).collect(Collectors.joining(" – ")),
                    "",
                    true));
            if (team == 0 || match.contains(new TeamId(team))) {
                String heading = opened.name() + " · " + String.join(" · ", LeaguePages.letterhead(opened, week, page));
                List<Side> sides = match.stream().map(tables::side).toList();
                forms.add(new Form(heading, page.t("league.copy.handed-in"), sides));
                forms.addAll(
                        extras.contains(Extra.SECOND_COPY)
                                ? List.of(new Form(heading, page.t("league.copy.kept"), sides))
                                : List.of());
            }
        }
        site.pages()
                .show(
                        ctx,
                        "competitions/league/recapForms.jte",
                        new RecapForms(
                                Header.of(site, opened, Header.Tab.SCORES, page),
                                extras,
                                team,
                                teams,
                                forms,
                                rules.settings().text(LeagueSettings.RECAP_MESSAGE),
                                extras.contains(Extra.OFFICERS)
                                        ? rules.settings().text(LeagueSettings.OFFICERS)
                                        : ""));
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
