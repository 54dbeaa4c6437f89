package alley.competition.tournament;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * An entry's row in an event's table.
 *
 * @param division empty unless the event is ranked by division
 * @param reached the event whose pins these are. It is an earlier one for an entry that missed a cut.
 */
public record Result(int place, String division, String reached, Attempt attempt, Pins pins, long prize) {
    /**
     * What a total is made of.
     *
     * @param games how many of its bowlers' games count
     * @param carried the total of the round before
     */
    public record Pins(int games, int scratch, int handicap, int carried, int bonus) {
        /** The games of an attempt, or only the best so many of them. */
        static Pins of(Attempt attempt, boolean isScratch, int best) {
            List<Integer> scratch = new ArrayList<>();
            List<Integer> counted = new ArrayList<>();
            for (Attempt.Series series : attempt.series()) {
                scratch.addAll(series.scores(true));
                counted.addAll(series.scores(isScratch));
            }
            int games = best == 0 ? scratch.size() : Math.min(best, scratch.size());
            return new Pins(games, highest(scratch, games), highest(counted, games) - highest(scratch, games), 0, 0);
        }

        private static int highest(List<Integer> scores, int count) {
            return scores.stream()
                    .sorted(Comparator.reverseOrder())
                    .limit(count)
                    .mapToInt(Integer::intValue)
                    .sum();
        }

        Pins plus(int fromBefore, int forMatches) {
            return new Pins(games, scratch, handicap, fromBefore, forMatches);
        }
    }

    static final Comparator<Result> BEST_FIRST =
            Comparator.comparingInt(Result::total).reversed();

    public int total() {
        return pins.scratch() + pins.handicap() + pins.carried() + pins.bonus();
    }

    public BowlerId lead() {
        return attempt.lead();
    }

    Result at(int other) {
        return new Result(other, division, reached, attempt, pins, 0);
    }

    Result winning(long amount) {
        return new Result(place, division, reached, attempt, pins, amount);
    }
}
