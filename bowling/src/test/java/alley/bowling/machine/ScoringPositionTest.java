package alley.bowling.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringPositionTest {
    private final Map<ScoringPosition, long[]> known = new HashMap<>();

    /** How many ways there are to earn each number of pins from here. */
    private long[] finishes(ScoringPosition position) {
        long[] ways = known.get(position);
        if (ways == null) {
            ways = new long[301];
            ways[0] = position.isOver() ? 1 : 0;
            for (int pins = 0; position.allows(pins); pins++) {
                ScoringStep step = position.roll(pins);
                long[] rest = finishes(step.next());
                for (int more = 0; more + step.earned() <= 300; more++) {
                    ways[more + step.earned()] += rest[more];
                }
            }
            known.put(position, ways);
        }
        return ways;
    }

    /** OEIS A060853; Cooper and Kennedy, Mathematics Magazine 63 (1990). */
    @Test
    void allTenpinGamesComeToThePublishedCounts() {
        long[] games = finishes(ScoringPosition.start(RuleParameters.TENPIN));

        assertThat(Arrays.stream(games).sum()).isEqualTo(5_726_805_883_325_784_576L);
        assertThat(games[77])
                .isEqualTo(172_542_309_343_731_946L)
                .isEqualTo(Arrays.stream(games).max().orElseThrow());
        assertThat(games[100]).isEqualTo(50_613_244_155_051_856L);
        assertThat(games).startsWith(1, 20, 210, 1540, 8855, 42504).endsWith(12, 11, 11, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({"tenpin,300", "no-tap-9,300", "no-tap-8,300", "current-frame,300", "duckpin,300", "five-pin,450"})
    void noFinishBeatsClearingEveryRack(String rules, int perfect) {
        Map<ScoringPosition, Integer> best = new HashMap<>();
        assertThat(search(ScoringPosition.start(RuleParameters.named(rules)), best))
                .isEqualTo(perfect);
        best.forEach((position, most) ->
                assertThat(position.maxPointsLeft()).as("%s", position).isEqualTo(most));
    }

    private static int search(ScoringPosition position, Map<ScoringPosition, Integer> best) {
        if (!best.containsKey(position)) {
            int most = 0;
            for (int pins : position.legalCounts()) {
                ScoringStep step = position.roll(pins);
                most = Math.max(most, step.earned() + search(step.next(), best));
            }
            best.put(position, most);
        }
        return best.get(position);
    }
}
