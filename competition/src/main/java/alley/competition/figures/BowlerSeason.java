package alley.competition.figures;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * One bowler's games so far.
 *
 * @param nights how many weeks they bowled in
 */
public record BowlerSeason(int games, int pins, int low, int nights, HighScores bests, Average firstNight) {
    public static final BowlerSeason START = new BowlerSeason(0, 0, 0, 0, HighScores.NONE, Average.NONE);

    /**
     * The season after a week.
     *
     * @param series each team's that they bowled for, since a substitute may have several
     */
    public BowlerSeason after(Collection<List<Integer>> series, int gamesANight, IntUnaryOperator withHandicap) {
        List<Integer> all = series.stream().flatMap(List::stream).toList();
        HighScores best = bests;
        for (List<Integer> each : series) {
            best = best.after(each, each.stream().map(withHandicap::applyAsInt).toList(), gamesANight);
        }
        return new BowlerSeason(
                games + all.size(),
                pins + HighScores.sum(all),
                Math.min(games == 0 ? Integer.MAX_VALUE : low, Collections.min(all)),
                nights + 1,
                best,
                games == 0 ? Average.ofFirstNight(all) : firstNight);
    }
}
