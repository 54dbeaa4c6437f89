package alley.app.web.competitions.league;

import alley.app.competitions.Editing;
import alley.app.competitions.FormEdit;
import alley.app.competitions.league.Schedules;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.app.web.competitions.Edits;
import alley.app.web.http.Fields;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
import alley.competition.league.Pairing;
import alley.competition.roster.TeamId;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The forms that change a league's teams and who meets whom. */
final class ScheduleEdits {
    private ScheduleEdits() {}

    static void add(Edits edits) {
        edits.onSetUp(
                "/schedule",
                (ctx, editing) -> new Schedules(league(editing))
                        .roundRobin(
                                ctx.formParams("team").stream()
                                        .map(id -> team(id, editing))
                                        .collect(Collectors.toSet()),
                                Fields.number(ctx, "first"),
                                Fields.number(ctx, "to"),
                                Fields.number(ctx, "lane"),
                                Fields.date(ctx, "date")));
        edits.onSetUp(
                "/team",
                (ctx, editing) ->
                        editing.renameTeam(chosenTeam(Fields.text(ctx, "team"), editing), Fields.text(ctx, "name")));
        edits.onSetUp(
                "/team-leaves",
                (ctx, editing) -> editing.set(Fixtures.withoutTeam(
                        editing.season(), chosenTeam(Fields.text(ctx, "team"), editing), Edits.from(ctx))));
        edits.onSetUp("/divisions", ScheduleEdits::divisions);
        edits.onWeek(
                "/pairings",
                (ctx, editing, week) -> new Schedules(league(editing))
                        .pair(week, Fields.date(ctx, "date"), pairings(ctx, editing), Edits.form(ctx, editing)));
    }

    private static void divisions(Context ctx, Editing editing) {
        FormEdit form = Edits.form(ctx, editing);
        for (List<String> row : Fields.rows(ctx, "team", "division")) {
            TeamId team = chosenTeam(row.get(0), editing);
            Message field = Message.plain(editing.labels().of(team));
            editing.putInDivision(
                    team,
                    form.pick(
                            field,
                            form.seen().division(team),
                            row.get(1),
                            editing.competition().division(team)));
        }
    }

    private static Editing league(Editing editing) {
        return editing.ofKind(League.KIND);
    }

    private static TeamId chosenTeam(String id, Editing editing) {
        return Optional.of(team(id, editing))
                .filter(TeamId::isTeam)
                .orElseThrow(() -> new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "team"));
    }

    private static TeamId team(String id, Editing editing) {
        TeamId team = id.isBlank() ? TeamId.NONE : new TeamId(Fields.parse("team", id));
        if (team.isTeam() && editing.competition().teamName(team).isEmpty()) {
            throw new Problem(ErrorCode.STALE, "league.stale");
        }
        return team;
    }

    private static List<Pairing> pairings(Context ctx, Editing editing) {
        List<Pairing> pairings = new ArrayList<>();
        for (List<String> row : Fields.rows(ctx, "lane", "team", "opponent")) {
            List<TeamId> teams = row.stream()
                    .skip(1)
                    .map(id -> team(id, editing))
                    .filter(TeamId::isTeam)
                    .toList();
            if (!teams.isEmpty()) {
                pairings.add(new Pairing(
                        row.get(0).isBlank() ? 0 : Fields.parse("lane", row.get(0)),
                        teams.get(0),
                        teams.size() > 1 ? teams.get(1) : TeamId.NONE));
            }
        }
        return pairings;
    }
}
