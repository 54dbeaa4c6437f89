package alley.bowling.machine;

import java.util.List;
import java.util.function.ToIntFunction;

/** The one way to tell who is first, in a game and in a series. */
public final class Best {
    private Best() {}

    /** All those with the highest total. */
    public static <T> List<T> of(List<T> all, ToIntFunction<T> total) {
        int most = all.stream().mapToInt(total).max().orElse(0);
        return all.stream().filter(each -> total.applyAsInt(each) == most).toList();
    }
}
