package alley.bench;

import alley.app.Alley;
import alley.app.lanes.Lanes;
import alley.app.store.DataFolder;
import alley.bowling.Match;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Pages with a hundred times as many games stored. Each bowler has 100 games, and there is a past match for every four. */
final class PageScale {
    private static final int RUNS = 300;

    private PageScale() {}

    static void run(Path scratch, Figures figures) throws IOException {
        try (Served small = new Served(fill(scratch, 1_000));
                Served large = new Served(fill(scratch, 100_000))) {
            for (Served server : List.of(small, large)) {
                server.call(
                        "POST",
                        "/api/v1/matches",
                        "{\"lane\":\"1\",\"players\":[{\"name\":\"Bowler 0\"},{\"name\":\"Bowler 1\"}]}");
            }
            for (String page : List.of("/desk", "/lanes/1", "/bowlers/1")) {
                List<Double> few = new ArrayList<>();
                List<Double> many = new ArrayList<>();
                for (int run = 0; run < RUNS; run++) {
                    few.add(Timed.millis(() -> small.call("GET", page, "")));
                    many.add(Timed.millis(() -> large.call("GET", page, "")));
                }
                figures.ratio(
                        page + " with 100,000 games",
                        Figures.percentile(many, 50),
                        "with 1,000",
                        Figures.percentile(few, 50),
                        "ms",
                        2);
            }
        }
    }

    private static Path fill(Path scratch, int games) throws IOException {
        Path data = scratch.resolve("data" + games);
        Timed.seconds(
                scratch.resolve("out"), "", "./alley", "import", Inputs.sheet(scratch, games, 100), "--data", data);
        try (Alley alley = Alley.open(
                DataFolder.of(data),
                Clock.offset(Clock.system(ZoneId.systemDefault()), Duration.ofDays(-7)),
                () -> {})) {
            Lanes lanes = alley.lanes();
            alley.store()
                    .change(sql -> IntStream.range(0, games / 4)
                            .forEach(match -> lanes.start(
                                    sql, Match.start("Bowler " + match / 25), String.valueOf(1 + match % 40), null)));
        }
        return data;
    }
}
