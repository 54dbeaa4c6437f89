package alley.app.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.web.http.Errors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A view with its watchers. Only the live thread touches it. */
final class Channel {
    // A comment for programs, whose every data line is a match, and an event for pages, whose scripts can't see
    // comments.
    private static final byte[] COMMENT = ": beat\n\n".getBytes(UTF_8);
    private static final byte[] BEAT = "event: beat\ndata:.\n\n".getBytes(UTF_8);

    final View view;
    private final List<Watcher> watchers = new ArrayList<>();
    private byte @Nullable [] latest;
    private boolean isStale = true;
    private boolean isRendering;

    Channel(View view) {
        this.view = view;
    }

    void add(Watcher watcher) {
        watchers.add(watcher);
        if (latest != null) {
            watcher.send(latest);
        }
    }

    void outdate() {
        isStale = true;
    }

    /** Renders the view here and now, if it is stale. */
    void refresh() {
        if (isStale) {
            isStale = false;
            show(render());
        }
    }

    /** Has a pool render it, one state at a time, and hand the result back to the live thread. */
    void refresh(Executor pool, Executor liveThread) {
        if (isStale && !isRendering) {
            isStale = false;
            isRendering = true;
            pool.execute(() -> {
                byte[] event = render();
                liveThread.execute(() -> show(event));
            });
        }
    }

    /** One view that fails, even for lack of memory, must not hold up the others. */
    private byte @Nullable [] render() {
        try {
            return view.event();
        } catch (RuntimeException | Error failure) {
            Errors.log(failure);
            return null;
        }
    }

    private void show(byte @Nullable [] event) {
        isRendering = false;
        // A needless redraw would cut a celebration short.
        if (event != null && !Arrays.equals(event, latest)) {
            watchers.forEach(watcher -> watcher.send(event));
        }
        latest = event;
    }

    /** The screens of a view that has failed get no beat, and it is tried again. A closed connection shows only when it is written to. */
    void beat() {
        watchers.removeIf(watcher -> watcher.ended().isDone());
        if (latest == null) {
            outdate();
        } else {
            watchers.forEach(watcher -> watcher.sendIfIdle(view.forPage() ? BEAT : COMMENT));
        }
    }

    boolean isUnwatched() {
        return watchers.isEmpty();
    }

    /** Its screens say at once that they are out of touch, and connect again. */
    void hangUp() {
        watchers.forEach(watcher -> watcher.ended().complete(true));
    }
}
