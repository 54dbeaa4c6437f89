package alley.bowling.odds;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import alley.bowling.Bowler;
import alley.bowling.Player;
import alley.bowling.series.Side;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Forecasts the final total of a player or a team. */
public final class Finish {
    private Finish() {}

    /** Returns the distribution of one player's final scratch score. */
    public static Distribution of(Player line, Function<Bowler, Skill> skills) {
        Map<Bowler, Skill> known = line.bowlers().stream().collect(toMap(bowler -> bowler, skills));
        return Distribution.of(line.game(), frame -> requireNonNull(known.get(line.bowler(frame))));
    }

    /** Returns the distribution of a competitor's total with handicap, given forecasts for its unfinished players. */
    public static Distribution from(Side side, Function<Player, Distribution> lines) {
        List<Player> bowling = stillToBowl(side);
        int settled = side.total()
                - bowling.stream().mapToInt(line -> line.game().total()).sum();
        Distribution finish = Distribution.certain(settled);
        for (Player line : bowling) {
            finish = finish.plus(lines.apply(line));
        }
        return finish;
    }

    static int best(Side side) {
        return side.total()
                + stillToBowl(side).stream()
                        .mapToInt(line -> line.game().max() - line.game().total())
                        .sum();
    }

    static List<Player> stillToBowl(Side side) {
        return side.lines().stream()
                .filter(line -> !line.hasLeft() && !line.game().isComplete())
                .toList();
    }
}
