package alley.app.web.http;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Renders and caches the pages that many people read, on a small thread pool, so that scoring never waits for them.
 * Concurrent requests for a page share one rendering, and the cached page is reused until its data changes.
 */
public final class PageCache implements AutoCloseable {
    /** The number of different pages that may wait to be rendered. */
    public static final int MAX_WAITING = 32;

    private static final int MAX_BYTES = 8 << 20;
    /** Cached pages expire, because a standings sheet shows the time at which it was made. */
    private static final Duration CACHE_LIFETIME = Duration.ofMinutes(1);

    private final PageRenderer pages;
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 4));
    private final Cache<PageKey, CachedPage> cache = Caffeine.newBuilder()
            .maximumWeight(MAX_BYTES)
            .weigher((PageKey key, CachedPage page) -> page.body.length)
            .expireAfterWrite(CACHE_LIFETIME)
            .executor(Runnable::run)
            .build();
    private final Map<PageKey, RenderJob> jobs = new HashMap<>();

    /** The cache key. The {@link Page} contributes the query, the language and the theme. */
    private record PageKey(String path, Page page) {}

    private static final class CachedPage {
        final Object version;
        final Map<String, String> headers = new HashMap<>();
        final byte[] body;

        CachedPage(Object version, Context ctx) throws IOException {
            this.version = version;
            this.body = Objects.requireNonNull(ctx.resultInputStream()).readAllBytes();
            for (String name : List.of("Content-Type", "Content-Disposition")) {
                Optional.ofNullable(ctx.res().getHeader(name)).ifPresent(value -> headers.put(name, value));
            }
        }
    }

    private static final class RenderJob {
        final CompletableFuture<CachedPage> answer = new CompletableFuture<>();
        boolean hasBegun;
    }

    public PageCache(PageRenderer pages) {
        this.pages = pages;
    }

    /**
     * Wraps a handler in the cache. The host, who is one person and sees work in progress, bypasses the cache.
     *
     * @param version returns equal values for as long as the handler's response would be the same
     */
    public Handler share(Function<Context, Object> version, Handler handler) {
        return ctx -> {
            PageKey key = new PageKey(ctx.path(), pages.of(ctx));
            if (key.page().host()) {
                handler.handle(ctx);
                return;
            }
            // A slow phone must not hold up the pool, so the server's own threads send the response.
            ctx.future(() -> enqueue(key, () -> renderUnlessCached(key, version.apply(ctx), handler, ctx))
                    .whenCompleteAsync(
                            (page, failure) -> send(page, ctx), ctx.req().getAsyncContext()::start));
        };
    }

    private CachedPage renderUnlessCached(PageKey key, Object version, Handler handler, Context ctx) throws Exception {
        CachedPage page = cache.getIfPresent(key);
        if (page == null || !page.version.equals(version)) {
            handler.handle(ctx);
            page = new CachedPage(version, ctx);
            cache.put(key, page);
        }
        return page;
    }

    private static void send(@Nullable CachedPage page, Context ctx) {
        if (page != null) {
            page.headers.forEach(ctx::header);
            ctx.result(page.body);
        }
    }

    /** Joins the waiting job for a page, or queues a new job. A running job may have missed the latest change. */
    private synchronized CompletableFuture<CachedPage> enqueue(PageKey key, Callable<CachedPage> work) {
        RenderJob last = jobs.get(key);
        if (last != null && !last.hasBegun) {
            return last.answer;
        }
        if (last == null && jobs.size() >= MAX_WAITING) {
            throw new Problem(ErrorCode.BUSY, "web.busy");
        }
        RenderJob job = new RenderJob();
        jobs.put(key, job);
        CompletableFuture<?> before = last == null ? CompletableFuture.completedFuture(true) : last.answer;
        var unused = before.whenCompleteAsync((page, failure) -> runJob(key, job, work), pool);
        return job.answer;
    }

    private void runJob(PageKey key, RenderJob job, Callable<CachedPage> work) {
        synchronized (this) {
            job.hasBegun = true;
        }
        try {
            job.answer.complete(work.call());
        } catch (Exception | Error failure) {
            job.answer.completeExceptionally(failure);
        } finally {
            synchronized (this) {
                jobs.remove(key, job);
            }
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
