package alley.app.club;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.ImportedScores;
import alley.app.competitions.ImportedScores.ScoreRow;
import alley.app.competitions.columns.FileColumn;
import alley.app.text.Names;
import alley.competition.club.ClubNight;
import alley.competition.club.ClubNight.TeamScore;
import alley.competition.core.Results;
import alley.competition.core.SessionDetails;
import alley.competition.roster.BowlerId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads and writes the columns of a scores file that describe a club night: team, clean, night-kind and teams-by. If a
 * file lacks one of them, the stored values stay.
 */
final class ClubNightColumns {
    private ClubNightColumns() {}

    static Map<FileColumn, String> cells(Results results, int session, BowlerId bowler) {
        SessionDetails details = results.competition().details(session);
        ClubNight night = ClubNight.of(details);
        boolean isUsual = night.teamScore() == ClubNight.REGULAR.teamScore();
        return Map.of(
                FileColumn.TEAM, details.teamOf(bowler),
                FileColumn.NIGHT_KIND, night.extra() ? "extra" : "",
                FileColumn.TEAMS_BY, isUsual ? "" : night.teamScore().name().toLowerCase(Locale.ROOT),
                FileColumn.CLEAN, results.clean(session).contains(bowler) ? "yes" : "");
    }

    /**
     * Copies the columns of an imported file into the draft.
     *
     * @param merge false if the file replaces whole nights, so that a bowler whom it omits from a night loses their
     *     team and their clean game
     */
    static void store(CompetitionDraft draft, ImportedScores rows, boolean merge) {
        Map<Integer, List<ScoreRow>> nights = rows.all().stream().collect(Collectors.groupingBy(rows::sessionOf));
        nights.forEach((session, written) ->
                draft.set(draft.competition().withDetails(session, details(draft, session, written, merge))));
    }

    private static SessionDetails details(CompetitionDraft draft, int session, List<ScoreRow> rows, boolean merge) {
        SessionDetails old = draft.competition().details(session);
        Map<BowlerId, String> teams = new HashMap<>(old.teams());
        Set<BowlerId> clean = new HashSet<>(old.clean());
        if (!merge) {
            Set<BowlerId> named =
                    rows.stream().map(row -> draft.bowler(row.bowler())).collect(Collectors.toSet());
            teams.keySet().retainAll(named);
            clean.retainAll(named);
        }
        for (ScoreRow row : rows) {
            BowlerId bowler = draft.bowler(row.bowler());
            if (bowler.isSomebody() && row.team() != null) {
                teams.put(bowler, CompetitionDraft.isBye(row.team()) ? "" : Names.checked(row.team()));
            }
            if (says(List.of(row), FileColumn.CLEAN, "yes|y|true|[1-9]|o|예", clean.contains(bowler))) {
                clean.add(bowler);
            } else {
                clean.remove(bowler);
            }
        }
        ClubNight was = ClubNight.of(old);
        TeamScore teamScore = TeamScore.DIFFERENCE;
        for (TeamScore each : TeamScore.values()) {
            teamScore =
                    says(rows, FileColumn.TEAMS_BY, Names.key(each.name()), was.teamScore() == each) ? each : teamScore;
        }
        return new ClubNight(says(rows, FileColumn.NIGHT_KIND, "extra|번개", was.extra()), teamScore)
                .in(old.withTeams(teams).withClean(clean));
    }

    /** Whether any row's cell matches the regex {@code words}, or {@code withoutColumn} if no row has the column. */
    private static boolean says(List<ScoreRow> rows, FileColumn column, String words, boolean withoutColumn) {
        List<String> cells = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.sessionCells().get(column)))
                .toList();
        return cells.isEmpty()
                ? withoutColumn
                : cells.stream().anyMatch(cell -> Names.key(cell).matches(words));
    }
}
