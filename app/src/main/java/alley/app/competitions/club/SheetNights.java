package alley.app.competitions.club;

import alley.app.competitions.Editing;
import alley.app.competitions.SheetRows;
import alley.app.competitions.columns.FileColumn;
import alley.app.text.Names;
import alley.competition.Season;
import alley.competition.Sitting;
import alley.competition.club.ClubNight;
import alley.competition.roster.BowlerId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a club's scores file says of each night beside its scores. What the file has no column for stays. */
final class SheetNights {
    private SheetNights() {}

    static Map<FileColumn, String> cells(Season season, int week, BowlerId bowler) {
        Sitting sitting = season.competition().sitting(week);
        ClubNight night = ClubNight.of(sitting);
        return Map.of(
                FileColumn.TEAM, sitting.teamOf(bowler),
                FileColumn.NIGHT_KIND, night.extra() ? "extra" : "",
                FileColumn.TEAMS_BY,
                        night.teamScore() == ClubNight.REGULAR.teamScore()
                                ? ""
                                : night.teamScore().name().toLowerCase(Locale.ROOT),
                FileColumn.CLEAN, season.clean(week).contains(bowler) ? "yes" : "");
    }

    /** Without merge, those whom the file leaves out of a night are in none of its teams. */
    static void store(Editing editing, SheetRows rows, boolean merge) {
        Map<Integer, List<SheetRows.Written>> nights = rows.all().stream().collect(Collectors.groupingBy(rows::weekOf));
        nights.forEach((week, written) ->
                editing.set(editing.competition().withSitting(week, sitting(editing, week, written, merge))));
    }

    private static Sitting sitting(Editing editing, int week, List<SheetRows.Written> rows, boolean merge) {
        Sitting old = editing.competition().sitting(week);
        Map<BowlerId, String> teams = new HashMap<>(old.teams());
        Set<BowlerId> clean = new HashSet<>(old.clean());
        if (!merge) {
            Set<BowlerId> named =
                    rows.stream().map(row -> editing.bowler(row.bowler())).collect(Collectors.toSet());
            teams.keySet().retainAll(named);
            clean.retainAll(named);
        }
        for (SheetRows.Written row : rows) {
            BowlerId bowler = editing.bowler(row.bowler());
            if (bowler.isSomebody() && row.team() != null) {
                teams.put(bowler, Editing.isBye(row.team()) ? "" : Names.checked(row.team()));
            }
            if (says(List.of(row), FileColumn.CLEAN, "yes|y|true|[1-9]|o|예", clean.contains(bowler))) {
                clean.add(bowler);
            } else {
                clean.remove(bowler);
            }
        }
        ClubNight was = ClubNight.of(old);
        ClubNight.TeamScore teamScore = ClubNight.TeamScore.DIFFERENCE;
        for (ClubNight.TeamScore each : ClubNight.TeamScore.values()) {
            teamScore =
                    says(rows, FileColumn.TEAMS_BY, Names.key(each.name()), was.teamScore() == each) ? each : teamScore;
        }
        return new ClubNight(says(rows, FileColumn.NIGHT_KIND, "extra|번개", was.extra()), teamScore)
                .in(old.withTeams(teams).withClean(clean));
    }

    private static boolean says(List<SheetRows.Written> rows, FileColumn column, String words, boolean withoutColumn) {
        List<String> cells = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.sitting().get(column)))
                .toList();
        return cells.isEmpty()
                ? withoutColumn
                : cells.stream().anyMatch(cell -> Names.key(cell).matches(words));
    }
}
