package alley.app.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

/** Creates size-limited caches. Keys or values include the revisions of their data, so no cache needs clearing. */
public final class Caches {
    private Caches() {}

    public static <K, V> Cache<K, V> ofAtMost(int entries) {
        // Eviction runs on the caller's thread, so that a short command starts no thread pool.
        return Caffeine.newBuilder()
                .maximumSize(entries)
                .executor(Runnable::run)
                .build();
    }
}
