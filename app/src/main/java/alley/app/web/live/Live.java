package alley.app.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import alley.app.lanes.Holds;
import alley.app.lanes.Scoreboard;
import alley.app.lanes.Scoreboards;
import alley.app.text.Problem;
import alley.app.web.http.Errors;
import io.javalin.http.Context;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
    // A comment for programs, whose every data line is a match, and an event for pages, whose scripts can't see
    // comments.
    private static final byte[] COMMENT = ": beat\n\n".getBytes(UTF_8);
    private static final byte[] BEAT = "event: beat\ndata: .\n\n".getBytes(UTF_8);

    /**
     * Something to watch.
     *
     * @param name the same for views that render the same text
     * @param subjects the matches, series or lanes whose changes alter it
     */
    public record View(String name, List<String> subjects, boolean forPage, Supplier<String> render) {}

    private static final class Channel {
        final View view;
        final List<Watcher> watchers = new ArrayList<>();
        byte @Nullable [] latest;
        boolean stale = true;

        Channel(View view) {
            this.view = view;
        }
    }

    private final Scoreboards boards;
    private final LaneChanges lanes;
    private final Supplier<String> revisions;
    private final Runnable everyBeat;
    private final Semaphore wakeUps;
    private final Queue<Runnable> errands = new ConcurrentLinkedQueue<>();
    private final AtomicInteger streams = new AtomicInteger();
    private final Thread thread = new Thread(this::run, "live");
    // Only the live thread touches these.
    private final Map<String, Channel> channels = new HashMap<>();
    private final Set<String> changedSubjects = new HashSet<>();
    private boolean allLanesChanged;
    private long serial;
    private String revision = "";
    private volatile boolean closed;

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
        if (streams.incrementAndGet() > MOST_STREAMS) {
            streams.decrementAndGet();
            throw new Problem("web.too-many-screens", MOST_STREAMS);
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
        if (channel.watchers.isEmpty() && channel.stale) {
            render(channel);
        }
        channel.watchers.add(watcher);
        if (channel.latest != null) {
            watcher.send(channel.latest);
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
                if (now - lastBeat > BEAT_NANOS) {
                    lastBeat = now;
                    beat();
                }
            } catch (InterruptedException stopped) {
                return;
            } catch (RuntimeException failure) {
                // No beats go out while the log can't be read, so screens say that they are out of touch.
                Errors.log(failure);
            }
        }
    }

    private void noteChanges() {
        String latest = revisions.get();
        if (!latest.equals(revision)) {
            revision = latest;
            channels.values().forEach(channel -> channel.stale = true);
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
                channel.stale = true;
            }
            if (channel.stale) {
                render(channel);
            }
        }
        changedSubjects.clear();
        for (Runnable errand = errands.poll(); errand != null; errand = errands.poll()) {
            errand.run();
        }
    }

    private static void render(Channel channel) {
        try {
            String lines = channel.view
                    .render()
                    .get()
                    .lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .collect(joining(" "));
            byte[] event = ("data: " + lines + "\n\n").getBytes(UTF_8);
            channel.stale = false;
            // A needless redraw would cut a celebration short.
            if (!Arrays.equals(event, channel.latest)) {
                channel.latest = event;
                channel.watchers.forEach(watcher -> watcher.send(event));
            }
        } catch (RuntimeException failure) {
            // One view that fails must not hold up the others. Its screens get no beats, and it is tried again.
            channel.latest = null;
            Errors.log(failure);
        }
    }

    /** A closed connection shows only when it is written to. */
    private void beat() {
        for (Channel channel : channels.values()) {
            channel.watchers.removeIf(watcher -> watcher.ended().isDone());
            if (channel.latest != null) {
                channel.watchers.forEach(watcher -> watcher.sendIfIdle(channel.view.forPage() ? BEAT : COMMENT));
            }
        }
        channels.values().removeIf(channel -> channel.watchers.isEmpty());
        everyBeat.run();
    }

    @Override
    public void close() {
        closed = true;
        wakeUps.release();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
