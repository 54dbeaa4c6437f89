package alley.bench;

import static alley.bench.BenchmarkReport.format;
import static alley.bench.BenchmarkReport.percentile;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Times live updates in a full centre: 120 lanes that each bowl a ball a second, watched by 2,000 boards. */
final class LiveLoad {
    private static final int LANES = 120;
    private static final int SCREENS = 2_000;
    private static final int STALLED = 50;
    private static final int WARM_UP_SECONDS = 15;
    private static final int SECONDS = 25;
    private static final int ROUNDS = 3;

    /** One run's 99th percentiles in milliseconds, the balls that missed a screen or the database, and peak memory. */
    private record LoadRun(double ball, double health, long lost, double megabytes) {}

    private LiveLoad() {}

    static void run(Path scratch, BenchmarkReport report) throws IOException, InterruptedException {
        // One run's p99 rests on a few dozen balls, so the loads take turns and the median run counts.
        List<LoadRun> plainRuns = new ArrayList<>();
        List<LoadRun> stalledRuns = new ArrayList<>();
        List<LoadRun> oddsRuns = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            plainRuns.add(load(scratch.resolve("plain" + round), "", 0));
            oddsRuns.add(load(scratch.resolve("odds" + round), "?odds=on", 0));
            stalledRuns.add(load(scratch.resolve("stalled" + round), "", STALLED));
        }
        LoadRun plain = middle(plainRuns);
        LoadRun stalled = middle(stalledRuns);
        LoadRun odds = middle(oddsRuns);
        report.ratio("A ball to its last screen, p99", plain.ball(), "/healthz, p99", plain.health(), "ms", 10);
        report.ratio("The same with the odds on every board", odds.ball(), "/healthz, p99", odds.health(), "ms", 10);
        report.ratio("The same with 50 stalled screens", stalled.ball(), "/healthz, p99", stalled.health(), "ms", 10);
        // Runs of the same load can differ by more than this target, so run again before investigating a miss.
        report.ratio("With stalled screens", stalled.ball(), "without", plain.ball(), "ms", 1.25);
        long lost = plain.lost() + stalled.lost() + odds.lost();
        report.holds(lost + " balls lost", lost == 0);
        double megabytes = Math.max(odds.megabytes(), Math.max(plain.megabytes(), stalled.megabytes()));
        report.atMost("Most resident", megabytes, 400, "MB");
    }

    private static LoadRun middle(List<LoadRun> runs) {
        List<Double> balls = runs.stream().map(LoadRun::ball).toList();
        System.out.println("      p99 of each run, in ms: "
                + balls.stream().map(millis -> format("%.1f", millis)).toList());
        return new LoadRun(
                percentile(balls, 50),
                percentile(runs.stream().map(LoadRun::health).toList(), 50),
                runs.stream().mapToLong(LoadRun::lost).sum(),
                runs.stream().mapToDouble(LoadRun::megabytes).max().orElseThrow());
    }

    private static LoadRun load(Path data, String query, int stalled) throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(data);
                SimulatedBoards boards = new SimulatedBoards(server.address())) {
            List<String> matches = IntStream.rangeClosed(1, LANES)
                    .mapToObj(lane -> start(server, lane))
                    .toList();
            for (int screen = 0; screen < SCREENS + stalled; screen++) {
                boards.watch(1 + screen % LANES, query, screen >= SCREENS);
            }
            Queue<CompletableFuture<Double>> balls = new ConcurrentLinkedQueue<>();
            Queue<Double> health = new ConcurrentLinkedQueue<>();
            ExecutorService phones = Executors.newCachedThreadPool();
            long start = System.nanoTime() + Duration.ofSeconds(2).toNanos();
            int seconds = WARM_UP_SECONDS + SECONDS;
            for (int slot = 0; slot < 2 * LANES * seconds; slot++) {
                TimeUnit.NANOSECONDS.sleep(
                        start + slot * Duration.ofSeconds(1).toNanos() / (2 * LANES) - System.nanoTime());
                int lane = slot / 2 % LANES;
                int version = slot / 2 / LANES;
                boolean counts = version >= WARM_UP_SECONDS;
                if (slot % 2 == 0) {
                    CompletableFuture<Double> ball =
                            boards.expect(matches.get(lane), version + 1, (SCREENS - lane + LANES - 1) / LANES);
                    balls.addAll(counts ? List.of(ball) : List.of());
                    phones.execute(() -> server.call(
                            "POST",
                            "/api/v1/matches/" + matches.get(lane) + "/balls",
                            "{\"mark\":\"4\",\"version\":" + version + "}"));
                } else if (counts) {
                    phones.execute(() -> health.add(Timing.millis(() -> server.call("GET", "/healthz", ""))));
                }
            }
            phones.shutdown();
            TimeUnit.SECONDS.sleep(2);
            long lost = 0;
            for (String id : matches) {
                JsonNode match = server.json("GET", "/api/v1/matches/" + id, "");
                lost += seconds - match.get("version").asLong();
            }
            List<Double> times = new ArrayList<>();
            balls.forEach(ball -> times.add(ball.getNow(Double.POSITIVE_INFINITY)));
            lost += balls.stream().filter(ball -> !ball.isDone()).count();
            return new LoadRun(
                    percentile(times, 99), percentile(List.copyOf(health), 99), lost, server.peakMegabytes());
        }
    }

    private static String start(ServerProcess server, int lane) {
        String players = IntStream.range(0, 4)
                .mapToObj(seat -> "{\"name\":\"Bowler " + lane + "-" + seat + "\"}")
                .collect(joining(","));
        String body = "{\"lane\":\"" + lane + "\",\"players\":[" + players + "]}";
        return server.json("POST", "/api/v1/matches", body).get("id").asString();
    }
}
