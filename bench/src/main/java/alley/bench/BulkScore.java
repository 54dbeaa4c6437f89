package alley.bench;

import alley.bowling.Game;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Totals for a million games, against the npm package {@code bowling}, and ten million in a small heap. */
final class BulkScore {
    private static final int GAMES = 1_000_000;
    private static final int RUNS = 5;
    private static final String NODE = """
            const bowl = require("bowling");
            const lines = require("fs").readFileSync(process.argv[2], "utf8").trimEnd().split("\\n");
            console.log(lines.map((line) => bowl(line.split(" ")).at(-1).cumulative).join("\\n"));
            """;

    private BulkScore() {}

    static void run(Path scratch, Figures figures) throws IOException {
        Path games = scratch.resolve("games.txt");
        Path out = scratch.resolve("out");
        Random random = new Random(1);
        StringBuilder totals = new StringBuilder();
        try (Writer file = Files.newBufferedWriter(games)) {
            for (int i = 0; i < GAMES; i++) {
                Game game = Inputs.game(random);
                file.write(game + "\n");
                totals.append(game.total()).append('\n');
            }
        }
        Files.writeString(scratch.resolve("package.json"), "{}");
        Timed.seconds(
                out,
                "",
                "npm",
                "install",
                "--prefix",
                scratch,
                "--ignore-scripts",
                "--no-audit",
                "--no-fund",
                "bowling@1.4.3");
        Path script = Files.writeString(scratch.resolve("score.cjs"), NODE);
        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            theirs.add(Timed.seconds(out, "", "node", script, games));
            ours.add(Timed.seconds(out, "", "./alley", "score", "--format", "totals", games));
        }
        figures.ratio(
                "Totals of 1,000,000 games",
                Figures.percentile(ours, 50),
                "npm bowling 1.4.3",
                Figures.percentile(theirs, 50),
                "s",
                0.1);
        figures.holds(
                "Each total is the one that Game gives", Files.readString(out).contentEquals(totals));

        Path many = scratch.resolve("many.txt");
        try (OutputStream file = Files.newOutputStream(many)) {
            for (int copy = 0; copy < 10; copy++) {
                Files.copy(games, file);
            }
        }
        double seconds = Timed.seconds(out, "-Xmx64m", "./alley", "score", "--format", "totals", many);
        figures.holds(
                String.format(Locale.ROOT, "10,000,000 games are right in a 64 MB heap, in %.1f s", seconds),
                Files.readString(out).equals(totals.toString().repeat(10)));
    }
}
