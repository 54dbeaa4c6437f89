package alley.app.web.live;

import alley.app.lanes.Holds;
import alley.app.lanes.Scoreboard;
import alley.app.lanes.Scoreboards;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.app.web.http.Errors;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Keeps every screen up to date. One thread reads what the log has gained, renders each affected view once, and hands
 * the bytes to its watchers. Reading the log, and not being told, is what shows another process's balls too.
 */
public final class Live implements AutoCloseable {
    static final int MOST_STREAMS = 10_000;
    /** The subject of views that show all lanes. They are redrawn a few times a second at most. */
    public static final String ALL_LANES = "lanes";

    private static final long POLL_MILLIS = 200;
    private static final long BEAT_NANOS = Duration.ofSeconds(4).toNanos();
    private static final long ALL_LANES_NANOS = Duration.ofMillis(500).toNanos();
    private static final long STUCK_NANOS = Duration.ofSeconds(10).toNanos();

    private final Scoreboards boards;
    private final LaneChanges lanes;
    private final Supplier<String> revisions;
    private final Runnable everyBeat;
    private final Semaphore wakeUps;
    private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
    private final AtomicInteger streams = new AtomicInteger();
    private final Thread thread = new Thread(this::run, "live");
    private final Map<View.Pool, ExecutorService> pools = Map.of(View.Pool.ODDS, pool(), View.Pool.RESULTS, pool());

    // Only the live thread touches these.
    private final Map<String, Channel> channels = new HashMap<>();
    private final Set<String> changedSubjects = new HashSet<>();
    private boolean allLanesChanged;
    private long serial;
    private String revision = "";
    private volatile boolean closed;
    private volatile long lastRound = System.nanoTime();

    /**
     * Makes the streams, which {@link #start} sets going.
     *
     * @param revisions changes with anything outside the match log that a view may show
     * @param wakeUps released when this process has written something
     */
    public Live(Holds holds, Supplier<String> revisions, Semaphore wakeUps, Runnable everyBeat) {
        this.boards = holds.boards();
        this.lanes = new LaneChanges(holds);
        this.revisions = revisions;
        this.wakeUps = wakeUps;
        this.everyBeat = everyBeat;
        this.serial = boards.latestSerial();
    }

    private static ExecutorService pool() {
        return Executors.newFixedThreadPool(Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
    }

    /** Refuses if the screens have not been brought up to date for some seconds. */
    public void refuseIfStuck() {
        if (System.nanoTime() - lastRound > STUCK_NANOS) {
            throw new Problem("web.screens-stuck");
        }
    }

    public void start() {

        thread.setDaemon(true);
        thread.start();
    }

    /** A first game stands alone. A later one shows series totals, which a correction to any game moves. */
    public static List<String> subjectsOf(Scoreboard sheet) {
        return List.of(
                sheet.stored().number() == 1
                        ? match(sheet.id())
                        : series(sheet.stored().seriesId()));
    }

    private static String match(String id) {
        return "match " + id;
    }

    public static String series(String id) {
        return "series " + id;
    }

    public static String lane(String lane) {
        return "lane " + lane;
    }

    /** Answers a request with a stream that starts with the view as it is now. */
    public void stream(Context ctx, View view) throws IOException {
        if (ctx.method().equals(HandlerType.HEAD)) {
            ctx.contentType("text/event-stream;charset=utf-8");
            return;
        }
        if (streams.incrementAndGet() > MOST_STREAMS) {
            streams.decrementAndGet();
            throw new Problem(ErrorCode.TOO_MANY_SCREENS, "web.too-many-screens", MOST_STREAMS);
        }
        ctx.contentType("text/event-stream;charset=utf-8").header("X-Accel-Buffering", "no");
        var out = ctx.res().getOutputStream();
        Watcher watcher = new Watcher(out);
        ctx.future(() -> {
            out.setWriteListener(watcher);
            errand(() -> subscribe(view, watcher));
            return watcher.ended().thenRun(streams::decrementAndGet);
        });
    }

    public int openStreams() {
        return streams.get();
    }

    private void errand(Runnable errand) {
        errands.add(errand);
        wakeUps.release();
    }

    private void subscribe(View view, Watcher watcher) {
        Channel channel = channels.computeIfAbsent(view.name(), name -> new Channel(view));
        refresh(channel);
        channel.add(watcher);
    }

    private void refresh(Channel channel) {
        ExecutorService pool = pools.get(channel.view.pool());
        if (pool == null) {
            channel.refresh();
        } else {
            channel.refresh(
                    pool,
                    shown -> errand(() -> {
                        shown.run();
                        refresh(channel);
                    }));
        }
    }

    private void run() {
        long lastBeat = System.nanoTime();
        long lastAllLanes = lastBeat;
        while (!closed) {
            try {
                if (wakeUps.tryAcquire(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                    wakeUps.drainPermits();
                }
                long now = System.nanoTime();
                noteChanges();
                if (allLanesChanged && now - lastAllLanes > ALL_LANES_NANOS) {
                    changedSubjects.add(ALL_LANES);
                    allLanesChanged = false;
                    lastAllLanes = now;
                }
                publish();
                runErrands();
                if (now - lastBeat > BEAT_NANOS) {
                    lastBeat = now;
                    beat();
                }
                lastRound = now;
            } catch (InterruptedException stopped) {
                return;
            } catch (RuntimeException | Error failure) {
                recover(failure);
            }
        }
    }

    /** Whatever went wrong may have lost an update, so every screen starts afresh. Lack of memory usually passes. */
    private void recover(Throwable failure) {
        try {
            Errors.log(failure);
            runErrands();
            channels.values().forEach(Channel::hangUp);
            channels.clear();
        } catch (RuntimeException | Error again) {
            // The next round tries once more, and until one succeeds the health check fails.
        }
    }

    private void noteChanges() {
        String latest = revisions.get();
        if (!latest.equals(revision)) {
            revision = latest;
            // A restore takes the log back.
            serial = Math.min(serial, boards.latestSerial());
            channels.values().forEach(Channel::outdate);
        }
        for (String lane : lanes.take()) {
            changedSubjects.addAll(List.of(lane(lane), ALL_LANES));
        }
        for (Scoreboards.Changed changed : boards.changedSince(serial)) {
            changedSubjects.addAll(List.of(match(changed.matchId()), series(changed.seriesId()), lane(changed.lane())));
            allLanesChanged = true;
            serial = changed.serial();
        }
    }

    private void publish() {
        for (Channel channel : channels.values()) {
            if (!changedSubjects.isEmpty() && !Collections.disjoint(changedSubjects, channel.view.subjects())) {
                channel.outdate();
            }
            refresh(channel);
        }
        changedSubjects.clear();
    }

    private void runErrands() {
        for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
            errand.run();
        }
    }

    private void beat() {
        channels.values().forEach(Channel::beat);
        channels.values().removeIf(Channel::isUnwatched);
        everyBeat.run();
    }

    @Override
    public void close() {
        closed = true;
        wakeUps.release();
        try {
            thread.join();
            for (ExecutorService pool : pools.values()) {
                pool.shutdownNow();
                pool.awaitTermination(1, TimeUnit.MINUTES);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
