package alley.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Simulated scoreboards, read by one thread that notes when each ball has reached all the screens of its match. */
final class SimulatedBoards implements AutoCloseable {
    private static final Pattern VERSION = Pattern.compile("data-match=\"(\\w+)\" data-version=\"([0-9]+)\"");
    private static final int HEAD = 200;

    private final URI server;
    private final Selector selector = Selector.open();
    private final List<SocketChannel> channels = new ArrayList<>();
    private final Map<String, BallInFlight> awaited = new ConcurrentHashMap<>();
    private final Thread reader = new Thread(this::read);
    private volatile boolean closed;

    /** A ball that has not yet reached all its screens. */
    record BallInFlight(long sent, AtomicInteger screensLeft, CompletableFuture<Double> millis) {}

    SimulatedBoards(String address) throws IOException {
        server = URI.create(address);
        reader.start();
    }

    /** Opens a lane's board. A stalled board never reads, and has a very small receive buffer. */
    void watch(int lane, String query, boolean stalled) throws IOException {
        SocketChannel channel = SocketChannel.open();
        channels.add(channel);
        if (stalled) {
            channel.setOption(StandardSocketOptions.SO_RCVBUF, 1024);
        }
        channel.connect(new InetSocketAddress(server.getHost(), server.getPort()));
        channel.write(UTF_8.encode("GET /lanes/" + lane + "/live" + query + " HTTP/1.0\r\nHost: localhost\r\n\r\n"));
        if (!stalled) {
            @SuppressWarnings("UnnecessaryStringBuilder") // The reading thread appends to it.
            StringBuilder head = new StringBuilder();
            channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, head);
            selector.wakeup();
        }
    }

    /** Returns the milliseconds from now until this version of a match has fully reached all its screens. */
    CompletableFuture<Double> expect(String match, int version, int screens) {
        BallInFlight ball = new BallInFlight(System.nanoTime(), new AtomicInteger(screens), new CompletableFuture<>());
        awaited.put(match + " " + version, ball);
        return ball.millis();
    }

    private void read() {
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16);
        try {
            while (!closed) {
                selector.select();
                for (SelectionKey key : selector.selectedKeys()) {
                    if (((SocketChannel) key.channel()).read(buffer.clear()) < 0) {
                        key.cancel();
                    }
                    String text = new String(buffer.array(), 0, buffer.position(), StandardCharsets.ISO_8859_1);
                    take((StringBuilder) key.attachment(), text);
                }
                selector.selectedKeys().clear();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Collects in {@code head} the start of a screen's current event, which is one line followed by an empty line. */
    private void take(StringBuilder head, String text) {
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf('\n', start);
            head.append(text, start, Math.min(end < 0 ? text.length() : end, start + HEAD - head.length()));
            if (end < 0) {
                return;
            }
            Matcher shown = VERSION.matcher(head);
            BallInFlight ball = shown.find() ? awaited.get(shown.group(1) + " " + shown.group(2)) : null;
            if (ball != null && ball.screensLeft().decrementAndGet() == 0) {
                ball.millis().complete((System.nanoTime() - ball.sent()) / 1e6);
            }
            head.setLength(0);
            start = end + 1;
        }
    }

    @Override
    public void close() throws IOException {
        closed = true;
        selector.wakeup();
        try {
            reader.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        for (SocketChannel channel : channels) {
            channel.close();
        }
        selector.close();
    }
}
