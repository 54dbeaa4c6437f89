package alley.bench;

import static alley.bench.BenchmarkReport.percentile;
import static java.util.Objects.requireNonNull;

import alley.app.arcade.Levels;
import alley.wings.Autopilot;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times the frames of the last level of Wings Quest in Chromium. */
final class WingsFrames {
    private static final int GAMES = 3;
    private static final double FRAME_MS = 1000.0 / 60;

    // Reading a pixel back makes the browser finish drawing inside the timed part.
    private static final String FRAMES = """
            async (replay) => {
              const engine = await import("/assets/wings-engine.js");
              const { Meadow } = await import("/assets/wings-meadow.js");
              const canvas = document.querySelector("canvas");
              const flight = engine.watch(replay);
              let view = JSON.parse(flight.view());
              const meadow = new Meadow(canvas, view);
              const times = [];
              while (view.outcome === "playing") {
                const start = performance.now();
                const before = view;
                flight.step(".");
                view = JSON.parse(flight.view());
                meadow.notice(before, view, start);
                meadow.draw(before, view, 0.5, start);
                canvas.getContext("2d").getImageData(0, 0, 1, 1);
                times.push(performance.now() - start);
              }
              return times;
            }""";

    private WingsFrames() {}

    static void run(Path scratch, BenchmarkReport report) throws IOException {
        String replay =
                Autopilot.solve(Levels.shipped(Levels.COUNT), 0).orElseThrow().toString();
        try (ServerProcess server = new ServerProcess(scratch.resolve("data"));
                Chromium chromium = new Chromium(scratch.resolve("profile"), 1920, 1080)) {
            Page page = chromium.newPage();
            // The page's own animation would compete with the animation being timed.
            page.addInitScript("window.requestAnimationFrame = () => 0");
            List<Double> slowest = new ArrayList<>();
            for (int game = 0; game < GAMES; game++) {
                page.navigate(server.address() + "/wings?level=" + Levels.COUNT);
                // Give a browser that has only just started time to settle.
                page.waitForTimeout(1_000);
                List<?> frames = (List<?>) requireNonNull(page.evaluate(FRAMES, replay));
                List<Double> times = frames.stream()
                        .map(time -> ((Number) time).doubleValue())
                        .toList();
                slowest.add(percentile(times, 99));
            }
            report.ratio("Step and draw, p99", percentile(slowest, 50), "a 60 Hz frame", FRAME_MS, "ms", 0.25);
        }
    }
}
