package alley.app.web.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.web.http.ErrorResponses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A {@link LiveView} with the screens that watch it. Only the thread of {@link LiveUpdates} may change a channel. */
final class LiveChannel {
    // The heartbeat is a comment for API clients, which expect a match in every data line, and an event for pages,
    // whose scripts cannot see comments.
    private static final byte[] HEARTBEAT_COMMENT = ": beat\n\n".getBytes(UTF_8);
    private static final byte[] HEARTBEAT_EVENT = "event: beat\ndata:.\n\n".getBytes(UTF_8);

    final LiveView view;
    private final List<EventStreamClient> clients = new ArrayList<>();
    private byte @Nullable [] latest;
    private boolean isStale = true;
    private boolean isRendering;

    LiveChannel(LiveView view) {
        this.view = view;
    }

    void add(EventStreamClient client) {
        clients.add(client);
        if (latest != null) {
            client.send(latest);
        }
    }

    void markStale() {
        isStale = true;
    }

    /** Renders the view on the calling thread, if the view is stale. */
    void refresh() {
        if (isStale) {
            isStale = false;
            show(render());
        }
    }

    /** Renders a stale view on a pool, one rendering at a time, and hands the result back to the live thread. */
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

    /** Returns null on any failure, even lack of memory, so that one view cannot stop the other views. */
    private byte @Nullable [] render() {
        try {
            return view.event();
        } catch (RuntimeException | Error failure) {
            ErrorResponses.log(failure);
            return null;
        }
    }

    private void show(byte @Nullable [] event) {
        isRendering = false;
        // Sending an unchanged view would cut a celebration's animation short.
        if (event != null && !Arrays.equals(event, latest)) {
            clients.forEach(client -> client.send(event));
        }
        latest = event;
    }

    /**
     * Sends a heartbeat, because only a write detects a closed connection. A view that failed to render sends no
     * heartbeat and is marked for another try.
     */
    void heartbeat() {
        clients.removeIf(client -> client.ended().isDone());
        if (latest == null) {
            markStale();
        } else {
            clients.forEach(client -> client.sendIfIdle(view.forPage() ? HEARTBEAT_EVENT : HEARTBEAT_COMMENT));
        }
    }

    boolean isUnwatched() {
        return clients.isEmpty();
    }

    /** Closes every stream, so that the screens show at once that they are disconnected, and reconnect. */
    void hangUp() {
        clients.forEach(client -> client.ended().complete(true));
    }
}
