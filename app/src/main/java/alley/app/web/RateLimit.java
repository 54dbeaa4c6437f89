package alley.app.web;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Allows each address so many events a minute. */
final class RateLimit {
    private static final long MINUTE_NANOS = Duration.ofMinutes(1).toNanos();
    private static final int MOST_ADDRESSES = 10_000;

    private final int most;
    private final Map<String, Integer> counts = new HashMap<>();
    private long since = System.nanoTime();

    RateLimit(int most) {
        this.most = most;
    }

    synchronized boolean allows(String address) {
        if (System.nanoTime() - since > MINUTE_NANOS) {
            counts.clear();
            since = System.nanoTime();
        }
        return (counts.size() < MOST_ADDRESSES || counts.containsKey(address))
                && counts.merge(address, 1, Integer::sum) <= most;
    }
}
