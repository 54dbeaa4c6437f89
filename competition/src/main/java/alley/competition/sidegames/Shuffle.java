package alley.competition.sidegames;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Shuffles with the caller's {@link RandomGenerator}, which {@link Collections#shuffle} does not accept in Java 17. */
final class Shuffle {
    private Shuffle() {}

    static <T> List<T> shuffled(Collection<T> all, RandomGenerator random) {
        List<T> order = new ArrayList<>(all);
        for (int at = order.size() - 1; at > 0; at--) {
            Collections.swap(order, at, random.nextInt(at + 1));
        }
        return order;
    }
}
