package alley.bench;

import alley.app.Alley;
import alley.app.formats.Formats;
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

/** Times pages with 4,000 and with 400,000 games stored. Each bowler has 100 games, in matches of four. */
final class PageScale {
    private static final int RUNS = 300;
    private static final int GAMES_A_FILE = 200_000;
    private static final String PREVIEW = "/desk/import";
    private static final String ONE_GAME =
            "--part\r\nContent-Disposition: form-data; name=\"files\"; filename=\"one.csv\"\r\n\r\nname,date,score\nBowler 1,1990-01-05,201\r\n--part--\r\n";

    private PageScale() {}

    static void run(Path scratch, BenchmarkReport report) throws IOException {
        try (ServerProcess small = new ServerProcess(fill(scratch, 4_000));
                ServerProcess large = new ServerProcess(fill(scratch, 400_000))) {
            String match = "{\"lane\":\"1\",\"players\":[{\"name\":\"Bowler 0\"},{\"name\":\"Bowler 1\"}]}";
            small.call("POST", "/api/v1/matches", match);
            large.call("POST", "/api/v1/matches", match);
            for (String page : List.of("/desk", "/lanes/1", "/bowlers/1", "/bowlers", PREVIEW)) {
                List<Double> few = new ArrayList<>();
                List<Double> many = new ArrayList<>();
                for (int run = 0; run < RUNS; run++) {
                    few.add(Timing.millis(() -> ask(small, page)));
                    many.add(Timing.millis(() -> ask(large, page)));
                }
                report.medians(page + " with 400,000 games", many, "with 4,000", few, 2);
            }
        }
    }

    /** Requests a page as the host, whose pages are never cached. */
    private static void ask(ServerProcess server, String page) {
        String answer = page.equals(PREVIEW)
                ? server.call("POST", page, ONE_GAME, "multipart/form-data; boundary=part")
                : server.call("GET", page, "");
        if (!answer.contains("Bowler ")) {
            throw new IllegalStateException(page + " shows no bowler.");
        }
    }

    private static Path fill(Path scratch, int games) throws IOException {
        Path data = scratch.resolve("data" + games);
        for (int stored = 0; stored < games; stored += GAMES_A_FILE) {
            Path file = GeneratedGames.sheet(scratch, stored / 100, Math.min(games, GAMES_A_FILE), 100);
            Timing.importGames(scratch, file, data);
        }
        Clock weekAgo = Clock.offset(Clock.system(ZoneId.systemDefault()), Duration.ofDays(-7));
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES, weekAgo, () -> {})) {
            Lanes lanes = alley.lanes();
            alley.store().change(sql -> {
                for (int match = 0; match < games / 4; match++) {
                    lanes.start(sql, Match.start("Bowler " + match / 25), String.valueOf(1 + match % 40), null);
                }
            });
        }
        return data;
    }
}
