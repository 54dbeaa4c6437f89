package alley.competition.money;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How money is shared out: each share is a multiple of the unit, and what is left over or short is the house's. */
public record PrizeRounding(long unit, boolean roundsUp) {
    /** So many parts of an amount that has this many in all. */
    public long share(long amount, long parts, long of) {
        long divisor = of * unit;
        return of == 0 ? 0 : (amount * parts + (roundsUp ? divisor - 1 : 0)) / divisor * unit;
    }

    /** The prize of each of these places. Those who tie pool the prizes of the places that they cover. */
    public List<Long> byPlace(List<Integer> places, List<Long> prizes) {
        return pools(places, prizes).stream()
                .map(pool -> share(pool.amount(), 1, pool.tied()))
                .toList();
    }

    /** What those in one place have to share, and how many they are. */
    record Pool(long amount, int tied) {}

    static List<Pool> pools(List<Integer> places, List<Long> prizes) {
        Map<Integer, Integer> tied = new HashMap<>();
        places.forEach(place -> tied.merge(place, 1, Integer::sum));
        Map<Integer, Pool> pools = new HashMap<>();
        tied.forEach((place, count) -> pools.put(
                place,
                new Pool(
                        place == 0
                                ? 0
                                : sum(prizes.subList(
                                        Math.min(place - 1, prizes.size()),
                                        Math.min(place - 1 + count, prizes.size()))),
                        count)));
        return places.stream().map(place -> requireNonNull(pools.get(place))).toList();
    }

    public static long sum(Collection<Long> amounts) {
        return amounts.stream().mapToLong(Long::longValue).sum();
    }
}
