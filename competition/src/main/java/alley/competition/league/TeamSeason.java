package alley.competition.league;

import alley.competition.figures.Bests;
import alley.competition.roster.TeamId;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One team's season so far.
 *
 * @param weeks the points of each week since they last restarted
 * @param seasonPoints the points of every part of a split season
 */
public record TeamSeason(
        TeamId team,
        int place,
        SortedMap<Integer, Double> weeks,
        double seasonPoints,
        int games,
        int scratchPins,
        int totalPins,
        Bests bests) {
    static TeamSeason start(TeamId team) {
        return new TeamSeason(team, 0, Collections.emptySortedMap(), 0, 0, 0, 0, Bests.NONE);
    }

    public double points() {
        return weeks.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    public double pointsIn(int week) {
        return weeks.getOrDefault(week, 0.0);
    }

    TeamSeason after(Recap recap) {
        SortedMap<Integer, Double> more = new TreeMap<>(weeks);
        more.put(recap.card().week(), recap.points());
        List<TeamGame> bowled =
                recap.games().stream().filter(TeamGame::isBowled).toList();
        return new TeamSeason(
                team,
                0,
                Collections.unmodifiableSortedMap(more),
                seasonPoints + recap.points(),
                games + bowled.size(),
                scratchPins + recap.scratch(),
                totalPins + recap.total(),
                bests.after(
                        bowled.stream().map(TeamGame::scratch).toList(),
                        bowled.stream().map(TeamGame::total).toList(),
                        recap.games().size()));
    }

    TeamSeason restarted() {
        return new TeamSeason(
                team, 0, Collections.emptySortedMap(), seasonPoints, games, scratchPins, totalPins, bests);
    }

    TeamSeason placed(int at) {
        return new TeamSeason(team, at, weeks, seasonPoints, games, scratchPins, totalPins, bests);
    }
}
