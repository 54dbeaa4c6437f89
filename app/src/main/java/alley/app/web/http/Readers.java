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
 * Works out the pages that many people read, on a few threads of their own, so that no ball waits for them. All who ask for one
 * page share one turn, and it is drawn again only when what it shows has changed.
 */
public final class Readers implements AutoCloseable {
    /** Different pages that may wait for their turn. */
    public static final int MOST_WAITING = 32;

    private static final int MOST_BYTES = 8 << 20;
    /** A sheet says when it was made. */
    private static final Duration OLDEST = Duration.ofMinutes(1);

    private final Pages pages;
    private final ExecutorService pool =
            Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 4));
    private final Cache<Address, Drawn> drawn = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((Address address, Drawn page) -> page.body.length)
            .expireAfterWrite(OLDEST)
            .executor(Runnable::run)
            .build();
    private final Map<Address, Turn> turns = new HashMap<>();

    /** The page holds the query, the language and the theme. */
    private record Address(String path, Page page) {}

    private static final class Drawn {
        final Object version;
        final Map<String, String> headers = new HashMap<>();
        final byte[] body;

        Drawn(Object version, Context ctx) throws IOException {
            this.version = version;
            this.body = Objects.requireNonNull(ctx.resultInputStream()).readAllBytes();
            for (String name : List.of("Content-Type", "Content-Disposition")) {
                Optional.ofNullable(ctx.res().getHeader(name)).ifPresent(value -> headers.put(name, value));
            }
        }
    }

    private static final class Turn {
        final CompletableFuture<Drawn> answer = new CompletableFuture<>();
        boolean hasBegun;
    }

    public Readers(Pages pages) {
        this.pages = pages;
    }

    /**
     * Shares a handler's answers. The host is one person, and sees work in progress, so is answered directly.
     *
     * @param version is equal for as long as the answer would be
     */
    public Handler share(Function<Context, Object> version, Handler handler) {
        return ctx -> {
            Address address = new Address(ctx.path(), pages.of(ctx));
            if (address.page().host()) {
                handler.handle(ctx);
                return;
            }
            // A slow phone must not hold up the pool, so the server's own threads send the answer.
            ctx.future(() -> turn(address, () -> draw(address, version.apply(ctx), handler, ctx))
                    .whenCompleteAsync(
                            (page, failure) -> send(page, ctx), ctx.req().getAsyncContext()::start));
        };
    }

    private Drawn draw(Address address, Object version, Handler handler, Context ctx) throws Exception {
        Drawn page = drawn.getIfPresent(address);
        if (page == null || !page.version.equals(version)) {
            handler.handle(ctx);
            page = new Drawn(version, ctx);
            drawn.put(address, page);
        }
        return page;
    }

    private static void send(@Nullable Drawn page, Context ctx) {
        if (page != null) {
            page.headers.forEach(ctx::header);
            ctx.result(page.body);
        }
    }

    /** A turn that has begun may have missed the latest change, so a newcomer takes the one after it. */
    private synchronized CompletableFuture<Drawn> turn(Address address, Callable<Drawn> work) {
        Turn last = turns.get(address);
        if (last != null && !last.hasBegun) {
            return last.answer;
        }
        if (last == null && turns.size() >= MOST_WAITING) {
            throw new Problem(ErrorCode.BUSY, "web.busy");
        }
        Turn turn = new Turn();
        turns.put(address, turn);
        CompletableFuture<?> before = last == null ? CompletableFuture.completedFuture(true) : last.answer;
        var unused = before.whenCompleteAsync((page, failure) -> take(address, turn, work), pool);
        return turn.answer;
    }

    private void take(Address address, Turn turn, Callable<Drawn> work) {
        synchronized (this) {
            turn.hasBegun = true;
        }
        try {
            turn.answer.complete(work.call());
        } catch (Exception | Error failure) {
            turn.answer.completeExceptionally(failure);
        } finally {
            synchronized (this) {
                turns.remove(address, turn);
            }
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
