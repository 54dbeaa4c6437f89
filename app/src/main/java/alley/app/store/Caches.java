package alley.app.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;

/** The one kind of cache. A key or a value names the versions that it was worked out from, so nothing is ever cleared. */
public final class Caches {
    private Caches() {}

    public static <K, V> Cache<K, V> ofAtMost(int entries) {
        // On the caller's thread, so that a short command starts no pool.
        return Caffeine.newBuilder()
                .maximumSize(entries)
                .executor(Runnable::run)
                .build();
    }
}
