package alley.bowling.odds;

import alley.bowling.Bowler;
import alley.bowling.Match;
import alley.bowling.Player;
import java.util.List;
import java.util.function.Function;

/** One who can win a match: a team, or a line by itself. The extra pins are those that a team has beyond its lines' totals. */
public record Side(String name, List<Player> lines, int extra) {
    public Side {
        lines = List.copyOf(lines);
    }

    /** Teams compete when there are two or more. Otherwise the lines of those who have not left do. */
    public static List<Side> of(Match match) {
        return match.teams().size() > 1
                ? match.teams().stream()
                        .map(team -> new Side(
                                team.name(),
                                team.players(),
                                team.total()
                                        - team.players().stream()
                                                .mapToInt(Player::total)
                                                .sum()))
                        .toList()
                : match.lineUp().stream()
                        .map(line -> new Side(line.name(), List.of(line), 0))
                        .toList();
    }

    /** How its total may end, handicaps included. */
    public Distribution finish(Function<Bowler, Skill> skills) {
        return lines.stream().map(line -> finish(line, skills)).reduce(Distribution.certain(extra), Distribution::plus);
    }

    private static Distribution finish(Player line, Function<Bowler, Skill> skills) {
        if (isDone(line)) {
            return Distribution.certain(line.total());
        }
        List<Skill> order = line.bowlers().stream().map(skills).toList();
        return Distribution.of(line.game(), frame -> order.get((frame - 1) % order.size()))
                .plus(Distribution.certain(line.handicap()));
    }

    int total() {
        return extra + lines.stream().mapToInt(Player::total).sum();
    }

    int max() {
        return extra
                + lines.stream()
                        .mapToInt(line ->
                                isDone(line) ? line.total() : line.game().max() + line.handicap())
                        .sum();
    }

    static boolean isDone(Player line) {
        return line.hasLeft() || line.game().isComplete();
    }
}
