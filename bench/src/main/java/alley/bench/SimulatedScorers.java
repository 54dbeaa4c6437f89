package alley.bench;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Simulated phones that each send one strike a second to their own match, and start the next game when it ends. */
final class SimulatedScorers implements AutoCloseable {
    private final ServerProcess server;
    private final ScheduledExecutorService phones;
    private final Queue<Double> millis = new ConcurrentLinkedQueue<>();
    private final List<Future<?>> scoring = new ArrayList<>();

    SimulatedScorers(ServerProcess server, List<String> matches) {
        this.server = server;
        this.phones = Executors.newScheduledThreadPool(matches.size());
        for (String id : matches) {
            AtomicReference<JsonNode> match = new AtomicReference<>(server.json("GET", "/api/v1/matches/" + id, ""));
            // Each lane starts further into its game than the previous lane, so that games keep ending.
            IntStream.range(0, 4 * scoring.size()).forEach(ball -> match.set(strike(requireNonNull(match.get()))));
            scoring.add(phones.scheduleAtFixedRate(
                    () -> match.set(strike(requireNonNull(match.get()))),
                    1_000 + 1_000L * scoring.size() / matches.size() - System.currentTimeMillis() % 1_000,
                    1_000,
                    TimeUnit.MILLISECONDS));
        }
    }

    private JsonNode strike(JsonNode match) {
        String path = "/api/v1/matches/" + match.path("id").asString();
        if (match.path("complete").asBoolean()) {
            return server.json("POST", path + "/next", "{}");
        }
        long start = System.nanoTime();
        String answer =
                server.call("POST", path + "/balls", "{\"mark\":\"X\",\"version\":" + match.path("version") + "}");
        millis.add((System.nanoTime() - start) / 1e6);
        return JsonMapper.shared().readTree(answer);
    }

    /** Returns the milliseconds that each ball took while {@code other} ran. A refused ball fails the benchmark. */
    List<Double> during(Callable<?> other) throws Exception {
        millis.clear();
        other.call();
        // Wait, so that a ball that is still unanswered is counted too.
        TimeUnit.SECONDS.sleep(1);
        for (Future<?> phone : scoring) {
            if (phone.isDone()) {
                phone.get();
            }
        }
        return List.copyOf(millis);
    }

    List<Double> during(int seconds) throws Exception {
        return during(() -> {
            TimeUnit.SECONDS.sleep(seconds);
            return seconds;
        });
    }

    @Override
    public void close() {
        phones.shutdownNow();
    }
}
