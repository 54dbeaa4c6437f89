package alley.bowling.machine;

import java.util.List;
import java.util.function.ToIntFunction;

/** Finds the leaders of a game or a series, so that ties are treated alike everywhere. */
public final class HighestTotals {
    private HighestTotals() {}

    /** Returns every item that has the highest total. */
    public static <T> List<T> of(List<T> all, ToIntFunction<T> total) {
        int most = all.stream().mapToInt(total).max().orElse(0);
        return all.stream().filter(each -> total.applyAsInt(each) == most).toList();
    }
}
