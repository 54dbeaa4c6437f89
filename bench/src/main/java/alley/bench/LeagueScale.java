package alley.bench;

import alley.app.formats.Formats;
import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.Alley;
import alley.app.competitions.Competitions;
import alley.app.competitions.Opened;
import alley.app.competitions.files.SeasonFile;
import alley.app.competitions.files.SeasonImport;
import alley.app.sheets.Hints;
import alley.app.sheets.grid.Remarks;
import alley.app.store.DataFolder;
import alley.competition.Season;
import alley.competition.Standings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Times loading and calculating standings, for a large league and for a league with a tenth of its scores. */
final class LeagueScale {
    private LeagueScale() {}

    static void run(Path scratch, Figures figures) throws IOException {
        try (Alley alley = Alley.open(DataFolder.of(scratch), Formats.MODULES)) {
            long largeId = fill(alley.competitions(), "large", new Inputs.League(48, 4, 3, 36, 36));
            // The small league has 172 team nights, and the large league has 1,728.
            long smallId = fill(alley.competitions(), "small", new Inputs.League(4, 4, 3, 43, 43));
            List<Double> large = new ArrayList<>();
            List<Double> small = new ArrayList<>();
            for (int run = 0; run < 200; run++) {
                large.add(millis(alley.competitions(), largeId));
                small.add(millis(alley.competitions(), smallId));
            }
            figures.ratio(
                    "Standings, 48 teams for 36 weeks",
                    Figures.percentile(large, 50),
                    "a tenth of the scores",
                    Figures.percentile(small, 50),
                    "ms",
                    12);
        }
    }

    private static double millis(Competitions competitions, long id) throws IOException {
        long start = System.nanoTime();
        Season season = afresh(competitions.open(id)).season();
        Standings standings = season.standings(season.latestWeek());
        if (standings.placings().get(0).score() == 0 || standings.highs().isEmpty()) {
            throw new IOException("The league has no results.");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Returns a copy without the cached results, so that the results have to be calculated again. */
    static Opened afresh(Opened opened) {
        return new Opened(
                opened.id(),
                opened.log(),
                opened.season().with(opened.competition()),
                opened.labels(),
                opened.kind(),
                opened.waiting());
    }

    static long fill(Competitions competitions, String name, Inputs.League league) {
        Map<SeasonFile, SeasonImport.Named> files = Map.of(
                SeasonFile.SETTINGS,
                file("handicap.percent = 90\npoints.game = 1\npoints.series = 1"),
                SeasonFile.SCORES,
                file(Inputs.season(name, league)));
        return new SeasonImport(files, Hints.NONE, new SeasonImport.Options(null, 1, 0, false, true))
                .into(competitions, name, false, new Remarks())
                .id();
    }

    static SeasonImport.Named file(String text) {
        return new SeasonImport.Named("file", () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
