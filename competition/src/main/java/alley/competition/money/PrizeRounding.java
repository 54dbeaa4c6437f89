package alley.competition.money;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rounds each share of a prize to a multiple of the unit. The house keeps or covers the difference. */
public record PrizeRounding(long unit, boolean roundsUp) {
    /** Returns the rounded share of one winner: 1,000 among 3 with a unit of 10 gives 330, or 340 if rounded up. */
    public long share(long amount, long parts, long of) {
        long divisor = of * unit;
        return of == 0 ? 0 : (amount * parts + (roundsUp ? divisor - 1 : 0)) / divisor * unit;
    }

    /** Returns the prize for each place. Ties pool their prizes: two firsts with prizes of 50 and 30 get 40 each. */
    public List<Long> byPlace(List<Integer> places, List<Long> prizes) {
        return pools(places, prizes).stream()
                .map(pool -> share(pool.amount(), 1, pool.tied()))
                .toList();
    }

    /** The money that the entrants in one place share, and how many they are. */
    record TiedPrize(long amount, int tied) {}

    static List<TiedPrize> pools(List<Integer> places, List<Long> prizes) {
        Map<Integer, Integer> tied = new HashMap<>();
        places.forEach(place -> tied.merge(place, 1, Integer::sum));
        List<TiedPrize> pools = new ArrayList<>();
        for (int place : places) {
            int count = tied.getOrDefault(place, 1);
            int end = Math.min(place - 1 + count, prizes.size());
            pools.add(new TiedPrize(place == 0 ? 0 : sum(prizes.subList(Math.min(place - 1, end), end)), count));
        }
        return pools;
    }

    public static long sum(Collection<Long> amounts) {
        return amounts.stream().mapToLong(Long::longValue).sum();
    }
}
