package alley.bench;

import alley.app.Alley;
import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import alley.bowling.Match;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.json.JsonMapper;

/** Kills a server repeatedly while scorers send balls, and checks that no acknowledged ball is lost. */
final class ScoringCrashTest {
    private static final int SCORERS = 4;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Map<String, Integer> acknowledged = new ConcurrentHashMap<>();
    private final Semaphore answers = new Semaphore(0);

    private ScoringCrashTest() {}

    static void run(Path data, int kills, BenchmarkReport report) throws Exception {
        ScoringCrashTest run = new ScoringCrashTest();
        Random random = new Random(1);
        long wrong = 0;
        for (int kill = 0; kill < kills; kill++) {
            run.killAfter(data, 1 + random.nextInt(100));
            wrong += run.wrongMatches(data);
        }
        int balls = run.acknowledged.values().stream().mapToInt(each -> each).sum();
        report.holds(
                kills + " kills of a server: " + balls + " balls acknowledged; " + wrong + " matches with one lost",
                wrong == 0);
    }

    private void killAfter(Path data, int balls) throws Exception {
        ExecutorService scorers = Executors.newFixedThreadPool(SCORERS);
        List<Future<?>> scoring = new ArrayList<>();
        answers.drainPermits();
        try (ServerProcess server = new ServerProcess(data)) {
            for (int i = 0; i < SCORERS; i++) {
                scoring.add(scorers.submit(() -> score(server.address() + "/api/v1/matches")));
            }
            scorers.shutdown();
            if (!answers.tryAcquire(balls, 1, TimeUnit.MINUTES)) {
                throw new IOException("The server takes no balls.");
            }
        }
        for (Future<?> scorer : scoring) {
            scorer.get();
        }
    }

    private void score(String matches) {
        try {
            while (true) {
                String started = post(matches, "{\"players\":[{\"name\":\"Kim\"}]}");
                String id = JsonMapper.shared().readTree(started).path("id").asString();
                for (int ball = 0; ball < 20; ball++) {
                    post(matches + "/" + id + "/balls", "{\"mark\":\"1\",\"version\":" + ball + "}");
                    acknowledged.put(id, ball + 1);
                    answers.release();
                }
            }
        } catch (IOException | InterruptedException killed) {
            // Killing the server is what ends this loop.
        }
    }

    private String post(String address, String body) throws IOException, InterruptedException {
        HttpResponse<String> answer = client.send(
                HttpRequest.newBuilder(URI.create(address))
                        .header("Authorization", "Bearer " + ServerProcess.HOST_KEY)
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() > 201) {
            throw new IllegalStateException(answer.body());
        }
        return answer.body();
    }

    private long wrongMatches(Path data) {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            alley.store().verify();

            long wrong = 0;
            for (Map.Entry<String, Integer> balls : acknowledged.entrySet()) {
                Match match = alley.boards().of(balls.getKey()).match();
                int stored = match.player(0).game().balls().size();
                // One more ball may have been saved just before the kill, and never acknowledged.
                wrong += stored < balls.getValue() || stored > balls.getValue() + 1 ? 1 : 0;
            }
            return wrong;
        }
    }
}
