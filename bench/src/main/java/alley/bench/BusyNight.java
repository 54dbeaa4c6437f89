package alley.bench;

import static alley.bench.BenchmarkReport.format;
import static alley.bench.BenchmarkReport.percentile;

import alley.app.Alley;
import alley.app.competitions.Competitions;
import alley.app.competitions.HostAction;
import alley.app.competitions.MatchStarter;
import alley.app.formats.Formats;
import alley.app.lanes.LaneAssignments;
import alley.app.lanes.Scoreboard;
import alley.app.store.DataFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Times balls on 20 lanes while many phones read pages, and while another process imports games. */
final class BusyNight {
    private static final int WEEKS = 30;
    private static final int SECONDS = 30;

    private BusyNight() {}

    static void readers(Path scratch, BenchmarkReport report) throws Exception {
        Path data = scratch.resolve("data");
        Timing.importGames(scratch, GeneratedGames.sheet(scratch, 100_000, 100), data);
        List<String> matches = begin(data);
        List<String> pages = new ArrayList<>(Collections.nCopies(50, "/leagues/1"));
        pages.addAll(Collections.nCopies(50, "/leagues/2/tv"));
        pages.addAll(Collections.nCopies(20, "/bowlers/0"));
        try (ServerProcess server = new ServerProcess(data);
                SimulatedScorers scorers = new SimulatedScorers(server, matches)) {
            scorers.during(() -> read(server, pages, 10));
            List<Double> quiet = scorers.during(SECONDS);
            Map<String, List<Double>> answers = new TreeMap<>();
            List<Double> busy = scorers.during(() -> {
                answers.putAll(read(server, pages, SECONDS));
                return answers;
            });
            double quietP95 = percentile(quiet, 95);
            double most = Math.round(Math.max(3, 30 / quietP95) * 10) / 10.0;
            report.ratio("A ball beside 120 readers, p95", percentile(busy, 95), "quiet", quietP95, "ms", most);
            answers.forEach((answer, times) -> report.holds(
                    format("%s: %d times, p95 %.0f ms", answer, times.size(), percentile(times, 95)),
                    answer.endsWith(" 200") || answer.endsWith(" 503")));
        }
    }

    /** Reloads each page a second after it arrives. Returns the response times in milliseconds, by page and status. */
    private static Map<String, List<Double>> read(ServerProcess server, List<String> pages, int seconds)
            throws InterruptedException {
        Map<String, List<Double>> answers = new ConcurrentHashMap<>();
        ScheduledExecutorService phones = Executors.newScheduledThreadPool(pages.size());
        Random random = new Random(1);
        for (String page : pages) {
            Runnable reload = () -> {
                long start = System.nanoTime();
                String answer = page + " answered " + server.read(page).statusCode();
                answers.computeIfAbsent(answer, same -> Collections.synchronizedList(new ArrayList<>()))
                        .add((System.nanoTime() - start) / 1e6);
            };
            var unused = phones.scheduleWithFixedDelay(reload, random.nextInt(1_000), 1_000, TimeUnit.MILLISECONDS);
        }
        TimeUnit.SECONDS.sleep(seconds);
        phones.shutdown();
        phones.awaitTermination(1, TimeUnit.MINUTES);
        return answers;
    }

    static void imports(Path scratch, BenchmarkReport report) throws Exception {
        Path data = scratch.resolve("data");
        List<String> matches = begin(data);
        Path settings = Files.writeString(
                scratch.resolve("settings.toml"),
                "games = 12\nteam-size = 10\nhandicap.percent = 90\npoints.game = 1\n");
        // This league has 96 teams and 960 bowlers, and uses 19,200 of the 20,000 rows allowed.
        Path scores = Files.writeString(
                scratch.resolve("scores.csv"),
                GeneratedGames.season("largest", new GeneratedGames.LeagueSize(96, 10, 12, 20, 20)));
        Map<String, List<Object>> commands = new LinkedHashMap<>();
        commands.put(
                "the largest league",
                List.of("league", "import", "largest", "--settings", settings, "--scores", scores, "--add-bowlers"));
        commands.put("50,000 games", List.of("import", GeneratedGames.sheet(scratch, 50_000, 100)));
        try (ServerProcess server = new ServerProcess(data);
                SimulatedScorers scorers = new SimulatedScorers(server, matches)) {
            scorers.during(5);
            double slowest = Collections.max(scorers.during(15));
            System.out.println(format("      The slowest ball with nothing else going on: %.0f ms", slowest));
            for (Map.Entry<String, List<Object>> command : commands.entrySet()) {
                for (boolean isTrial : List.of(true, false)) {
                    List<Object> words = new ArrayList<>(List.of("./alley"));
                    words.addAll(command.getValue());
                    words.addAll(isTrial ? List.of("--data", data, "--dry-run") : List.of("--data", data));
                    List<Double> balls =
                            scorers.during(() -> Timing.seconds(scratch.resolve("out"), "", words.toArray()));
                    String work = (isTrial ? "trying out " : "importing ") + command.getKey();
                    report.atMost(
                            "The slowest of " + balls.size() + " balls while " + work,
                            Collections.max(balls),
                            500,
                            "ms");
                }
            }
        }
    }

    /** Starts the last week of a 40-team league, adds a tournament of 150 bowlers, and returns the matches' ids. */
    private static List<String> begin(Path data) {
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            Competitions competitions = alley.competitions();
            long id =
                    LeagueScale.fill(competitions, "league", new GeneratedGames.LeagueSize(40, 4, 3, WEEKS, WEEKS - 1));
            competitions.change(id, HostAction.publish(WEEKS - 1));
            MatchStarter starter = alley.matchStarter(LaneAssignments.IfLaneBusy.NEVER);
            competitions.change(
                    id,
                    HostAction.of(WEEKS, Competitions.AmendmentConsent.ASK, draft -> starter.startAll(draft, WEEKS)));
            TournamentScale.fill(competitions, "open", 150);
            return alley.boards().past(0, 20).stream().map(Scoreboard::id).toList();
        }
    }
}
