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
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The forms that change a league's teams and who meets whom. */
final class ScheduleEdits {
    private ScheduleEdits() {}

    static void add(EditRoutes edits) {
        edits.onSetUp(
                "/schedule",
                (ctx, draft) -> new ScheduleEditor(league(draft))
                        .roundRobin(
                                ctx.formParams("team").stream()
                                        .map(id -> team(id, draft))
                                        .collect(Collectors.toSet()),
                                RequestFields.number(ctx, "first"),
                                RequestFields.number(ctx, "to"),
                                RequestFields.number(ctx, "lane"),
                                RequestFields.date(ctx, "date")));
        edits.onSetUp(
                "/team",
                (ctx, draft) -> draft.renameTeam(
                        chosenTeam(RequestFields.text(ctx, "team"), draft), RequestFields.text(ctx, "name")));
        edits.onSetUp(
                "/team-leaves",
                (ctx, draft) -> draft.set(Fixtures.withoutTeam(
                        draft.results(), chosenTeam(RequestFields.text(ctx, "team"), draft), EditRoutes.from(ctx))));
        edits.onSetUp("/divisions", ScheduleEdits::divisions);
        edits.onSession(
                "/pairings",
                (ctx, draft, week) -> new ScheduleEditor(league(draft))
                        .pair(
                                week,
                                RequestFields.date(ctx, "date"),
                                pairings(ctx, draft),
                                EditRoutes.form(ctx, draft)));
    }

    private static void divisions(Context ctx, CompetitionDraft draft) {
        FormEdit form = EditRoutes.form(ctx, draft);
        for (List<String> row : RequestFields.rows(ctx, "team", "division")) {
            TeamId team = chosenTeam(row.get(0), draft);
            Message field = Message.plain(draft.nameOf(team));
            draft.putInDivision(
                    team,
                    form.pick(
                            field,
                            form.seen().division(team),
                            row.get(1),
                            draft.competition().division(team)));
        }
    }

    private static CompetitionDraft league(CompetitionDraft draft) {
        return draft.ofFormat(League.KIND);
    }

    private static TeamId chosenTeam(String id, CompetitionDraft draft) {
        return Optional.of(team(id, draft))
                .filter(TeamId::isTeam)
                .orElseThrow(() -> new Problem(ErrorCode.BAD_FIELD, "web.bad-field", "team"));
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
            List<TeamId> teams = row.stream()
                    .skip(1)
                    .map(id -> team(id, draft))
                    .filter(TeamId::isTeam)
                    .toList();
            if (!teams.isEmpty()) {
                pairings.add(new Pairing(
                        row.get(0).isBlank() ? 0 : RequestFields.parse("lane", row.get(0)),
                        teams.get(0),
                        teams.size() > 1 ? teams.get(1) : TeamId.NONE));
            }
        }
        return pairings;
    }
}
