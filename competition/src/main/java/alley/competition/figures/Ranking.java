package alley.competition.figures;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/** Assigns places. Ties share a place and the following places are skipped: 1, 2, 2, 4. */
public final class Ranking {
    private Ranking() {}

    public static <T> List<T> of(Collection<T> all, Comparator<T> order, BiFunction<T, Integer, T> placed) {
        List<T> sorted = all.stream().sorted(order).toList();
        List<T> ranked = new ArrayList<>();
        for (int at = 0, place = 1; at < sorted.size(); at++) {
            place = at > 0 && order.compare(sorted.get(at - 1), sorted.get(at)) == 0 ? place : at + 1;
            ranked.add(placed.apply(sorted.get(at), place));
        }
        return List.copyOf(ranked);
    }
}
