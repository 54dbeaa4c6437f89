package alley.bowling.odds;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import alley.bowling.Bowler;
import alley.bowling.Player;
import alley.bowling.series.MatchCompetitor;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Forecasts the final total of a player or a team. */
public final class FinalScoreForecast {
    private FinalScoreForecast() {}

    /** Returns the distribution of one player's final scratch score. */
    public static ScoreDistribution of(Player line, Function<Bowler, BowlerSkill> skills) {
        Map<Bowler, BowlerSkill> known = line.bowlers().stream().collect(toMap(bowler -> bowler, skills));
        return ScoreDistribution.of(line.game(), frame -> requireNonNull(known.get(line.bowler(frame))));
    }

    /** Returns the distribution of a competitor's total with handicap, given forecasts for its unfinished players. */
    public static ScoreDistribution from(MatchCompetitor side, Function<Player, ScoreDistribution> lines) {
        List<Player> bowling = stillToBowl(side);
        int settled = side.total()
                - bowling.stream().mapToInt(line -> line.game().total()).sum();
        ScoreDistribution finish = ScoreDistribution.certain(settled);
        for (Player line : bowling) {
            finish = finish.plus(lines.apply(line));
        }
        return finish;
    }

    static int best(MatchCompetitor side) {
        return side.total()
                + stillToBowl(side).stream()
                        .mapToInt(line -> line.game().max() - line.game().total())
                        .sum();
    }

    static List<Player> stillToBowl(MatchCompetitor side) {
        return side.lines().stream()
                .filter(line -> !line.hasLeft() && !line.game().isComplete())
                .toList();
    }
}
