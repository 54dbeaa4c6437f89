package alley.app.web.live;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One open event stream. Writes never block: while a screen is not reading, only the newest state is kept. */
final class EventStreamClient implements WriteListener {
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final ServletOutputStream out;
    private byte @Nullable [] unsent;
    private boolean unflushed;
    private boolean listening;

    EventStreamClient(ServletOutputStream out) {
        this.out = out;
    }

    CompletableFuture<Boolean> ended() {
        return ended;
    }

    /** Sends a state, replacing any state that is still unsent. */
    synchronized void send(byte[] event) {
        unsent = event;
        drain();
    }

    /** Sends a heartbeat, unless that would replace an unsent state. */
    synchronized void sendIfIdle(byte[] event) {
        if (unsent == null) {
            send(event);
        }
    }

    @Override
    public synchronized void onWritePossible() {
        listening = true;
        drain();
    }

    private void drain() {
        try {
            while (listening && !ended.isDone() && (unsent != null || unflushed) && out.isReady()) {
                byte[] event = unsent;
                unsent = null;
                unflushed = event != null;
                if (event != null) {
                    out.write(event);
                } else {
                    out.flush();
                }
            }
        } catch (IOException | IllegalStateException gone) {
            onError(gone);
        }
    }

    @Override
    public void onError(Throwable gone) {
        ended.complete(true);
    }
}
