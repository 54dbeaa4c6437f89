package alley.competition.money;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How money is shared out: each share is a multiple of the unit, and what is left over or short is the house's. */
public record Sharing(long unit, boolean roundsUp) {
    /** So many parts of an amount that has this many in all. */
    public long share(long amount, long parts, long of) {
        long divisor = of * unit;
        return of == 0 ? 0 : (amount * parts + (roundsUp ? divisor - 1 : 0)) / divisor * unit;
    }

    /** The prize of each of these places. Those who tie pool the prizes of the places that they cover. */
    public List<Long> byPlace(List<Integer> places, List<Long> prizes) {
        Map<Integer, Integer> tied = new HashMap<>();
        places.forEach(place -> tied.merge(place, 1, Integer::sum));
        List<Long> won = new ArrayList<>();
        for (int place : places) {
            int count = tied.getOrDefault(place, 1);
            List<Long> covered =
                    prizes.subList(Math.min(place - 1, prizes.size()), Math.min(place - 1 + count, prizes.size()));
            won.add(share(sum(covered), 1, count));
        }
        return won;
    }

    public static long sum(Collection<Long> amounts) {
        return amounts.stream().mapToLong(Long::longValue).sum();
    }
}
