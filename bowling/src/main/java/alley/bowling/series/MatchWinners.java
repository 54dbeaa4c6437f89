package alley.bowling.series;

import alley.bowling.Player;
import alley.bowling.Team;
import alley.bowling.machine.HighestTotals;
import java.util.List;

/**
 * The winners of a game or a series. Every user interface shows this result instead of computing its own.
 *
 * @param winners the winner, or several winners in a tie
 * @param contested whether there was an opponent to beat
 */
public record MatchWinners(List<MatchCompetitor> winners, boolean contested) {
    static MatchWinners among(List<MatchCompetitor> sides) {
        return new MatchWinners(HighestTotals.of(sides, MatchCompetitor::total), sides.size() > 1);
    }

    public List<String> names() {
        return winners.stream().map(MatchCompetitor::name).toList();
    }

    public int total() {
        return winners.get(0).total();
    }

    public boolean isWonBy(Player line) {
        return contested
                && winners.stream()
                        .anyMatch(side -> !side.isTeam() && side.lines().contains(line));
    }

    public boolean isWonBy(Team team) {
        return winners.stream().anyMatch(side -> side.isTeam() && side.name().equals(team.name()));
    }
}
