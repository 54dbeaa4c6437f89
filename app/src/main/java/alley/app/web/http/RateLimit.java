package alley.app.web.http;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Allows each IP address a fixed number of events a minute. */
public final class RateLimit {
    private static final long MINUTE_NANOS = Duration.ofMinutes(1).toNanos();
    private static final int MAX_ADDRESSES = 10_000;

    private final int most;
    private final Map<String, Integer> counts = new HashMap<>();
    private long since = System.nanoTime();

    public RateLimit(int most) {
        this.most = most;
    }

    public synchronized boolean allows(String address) {
        if (System.nanoTime() - since > MINUTE_NANOS) {
            counts.clear();
            since = System.nanoTime();
        }
        return (counts.size() < MAX_ADDRESSES || counts.containsKey(address))
                && counts.merge(address, 1, Integer::sum) <= most;
    }
}
