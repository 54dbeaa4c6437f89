package alley.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times imports and statistics with 10,000 and with 100,000 games, in a small heap. */
final class RecordScale {
    private RecordScale() {}

    static void run(Path scratch, BenchmarkReport report) throws IOException {
        double[] small = times(scratch, 10_000);
        double[] large = times(scratch, 100_000);
        List<String> work = List.of("Import", "The same import again", "Statistics");
        for (int i = 0; i < work.size(); i++) {
            report.ratio(work.get(i) + ", 100,000 games", large[i], "10,000 games", small[i], "s", 12);
        }
    }

    private static double[] times(Path scratch, int games) throws IOException {
        Path sheet = GeneratedGames.sheet(scratch, games, games / 4);
        Path data = scratch.resolve("data" + games);
        Path out = scratch.resolve("out");
        double[] times = {
            Timing.seconds(out, "-Xmx256m", "./alley", "import", sheet, "--data", data),
            Timing.seconds(out, "-Xmx256m", "./alley", "import", sheet, "--data", data),
            Timing.seconds(out, "-Xmx256m", "./alley", "stats", "--format", "json", "--data", data)
        };
        if (!Files.readString(out).contains("\"games\":" + games + ",")) {
            throw new IOException("Not every game was counted once: " + Files.readString(out));
        }
        return times;
    }
}
