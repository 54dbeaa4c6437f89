package alley.bowling.odds;

import alley.bowling.Rules;
import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts every game that can be bowled. Two games differ if any ball knocks down a different number of pins. */
public final class PossibleGames {
    private PossibleGames() {}

    /** Returns the number of games for each score from 0. Three-ball games have too many for a long. */
    public static List<BigInteger> byScore(Rules rules) {
        return List.of(ways(ScoringPositions.start(rules), new HashMap<>()));
    }

    private static BigInteger[] ways(ScoringPosition position, Map<ScoringPosition, BigInteger[]> known) {
        if (position.isOver()) {
            return new BigInteger[] {BigInteger.ONE};
        }
        BigInteger[] ways = known.get(position);
        if (ways == null) {
            ways = new BigInteger[position.maxPointsLeft() + 1];
            Arrays.fill(ways, BigInteger.ZERO);
            for (int pins : position.legalCounts()) {
                ScoringStep step = position.roll(pins);
                BigInteger[] later = ways(step.next(), known);
                for (int i = 0; i < later.length; i++) {
                    ways[step.earned() + i] = ways[step.earned() + i].add(later[i]);
                }
            }
            known.put(position, ways);
        }
        return ways;
    }
}
