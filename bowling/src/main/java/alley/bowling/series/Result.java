package alley.bowling.series;

import alley.bowling.Player;
import alley.bowling.Team;
import alley.bowling.machine.Best;
import java.util.List;

/**
 * The winners of a game or a series. Every user interface shows this result instead of computing its own.
 *
 * @param winners the winner, or several winners in a tie
 * @param contested whether there was an opponent to beat
 */
public record Result(List<Side> winners, boolean contested) {
    static Result among(List<Side> sides) {
        return new Result(Best.of(sides, Side::total), sides.size() > 1);
    }

    public List<String> names() {
        return winners.stream().map(Side::name).toList();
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
