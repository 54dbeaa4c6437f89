package alley.app.league.ui;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.FormEdit;
import alley.app.competitions.ui.EditRoutes;
import alley.app.league.ScheduleEditor;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.app.web.http.RequestFields;
import alley.competition.league.Fixtures;
import alley.competition.league.League;
import alley.competition.league.Pairing;
import alley.competition.roster.TeamId;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The routes of the forms that change a league's teams and pairings. */
final class ScheduleEdits {
    private ScheduleEdits() {}

    static void add(EditRoutes edits) {
        edits.onSetUp("/schedule", ScheduleEdits::roundRobin);
        edits.onSetUp("/team", (ctx, draft) -> {
            draft.renameTeam(chosenTeam(RequestFields.text(ctx, "team"), draft), RequestFields.text(ctx, "name"));
        });
        edits.onSetUp("/team-leaves", (ctx, draft) -> {
            TeamId team = chosenTeam(RequestFields.text(ctx, "team"), draft);
            draft.set(Fixtures.withoutTeam(draft.results(), team, EditRoutes.from(ctx)));
        });
        edits.onSetUp("/divisions", ScheduleEdits::divisions);
        edits.onSession("/pairings", (ctx, draft, week) -> {
            editor(draft)
                    .pair(week, RequestFields.date(ctx, "date"), pairings(ctx, draft), EditRoutes.form(ctx, draft));
        });
    }

    private static void roundRobin(Context ctx, CompetitionDraft draft) {
        ScheduleEditor editor = editor(draft);
        Set<TeamId> teams = new HashSet<>();
        ctx.formParams("team").forEach(id -> teams.add(team(id, draft)));
        int first = RequestFields.number(ctx, "first");
        int last = RequestFields.number(ctx, "to");
        editor.roundRobin(teams, first, last, RequestFields.number(ctx, "lane"), RequestFields.date(ctx, "date"));
    }

    private static void divisions(Context ctx, CompetitionDraft draft) {
        FormEdit form = EditRoutes.form(ctx, draft);
        for (List<String> row : RequestFields.rows(ctx, "team", "division")) {
            TeamId team = chosenTeam(row.get(0), draft);
            Message field = Message.plain(draft.nameOf(team));
            String current = draft.competition().division(team);
            draft.putInDivision(team, form.pick(field, form.seen().division(team), row.get(1), current));
        }
    }

    private static ScheduleEditor editor(CompetitionDraft draft) {
        return new ScheduleEditor(draft.ofFormat(League.KIND));
    }

    private static TeamId chosenTeam(String id, CompetitionDraft draft) {
        return Optional.of(team(id, draft)).filter(TeamId::isTeam).orElseThrow(() -> RequestFields.badField("team"));
    }

    private static TeamId team(String id, CompetitionDraft draft) {
        TeamId team = id.isBlank() ? TeamId.NONE : new TeamId(RequestFields.parse("team", id));
        if (team.isTeam() && draft.competition().teamName(team).isEmpty()) {
            throw new Problem(ErrorCode.STALE, "league.stale");
        }
        return team;
    }

    private static List<Pairing> pairings(Context ctx, CompetitionDraft draft) {
        List<Pairing> pairings = new ArrayList<>();
        for (List<String> row : RequestFields.rows(ctx, "lane", "team", "opponent")) {
            List<TeamId> teams = new ArrayList<>(List.of(team(row.get(1), draft), team(row.get(2), draft)));
            teams.removeIf(team -> !team.isTeam());
            if (!teams.isEmpty()) {
                int lane = row.get(0).isBlank() ? 0 : RequestFields.parse("lane", row.get(0));
                pairings.add(new Pairing(lane, teams.get(0), teams.size() > 1 ? teams.get(1) : TeamId.NONE));
            }
        }
        return pairings;
    }
}
