package alley.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.Alley;
import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.Competitions;
import alley.app.competitions.files.CompetitionFile;
import alley.app.competitions.files.CompetitionImport;
import alley.app.formats.Formats;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.store.DataFolder;
import alley.competition.core.Results;
import alley.competition.core.Standings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Times loading and calculating standings, for a large league and for a league with a tenth of its scores. */
final class LeagueScale {
    private LeagueScale() {}

    static void run(Path scratch, BenchmarkReport report) throws IOException {
        try (Alley alley = Alley.open(DataFolder.of(scratch), Formats.MODULES)) {
            long largeId = fill(alley.competitions(), "large", new GeneratedGames.LeagueSize(48, 4, 3, 36, 36));
            // The small league has 172 team nights, and the large league has 1,728.
            long smallId = fill(alley.competitions(), "small", new GeneratedGames.LeagueSize(4, 4, 3, 43, 43));
            List<Double> large = new ArrayList<>();
            List<Double> small = new ArrayList<>();
            for (int run = 0; run < 200; run++) {
                large.add(millis(alley.competitions(), largeId));
                small.add(millis(alley.competitions(), smallId));
            }
            report.medians("Standings, 48 teams for 36 weeks", large, "a tenth of the scores", small, 12);
        }
    }

    private static double millis(Competitions competitions, long id) throws IOException {
        long start = System.nanoTime();
        Results results = afresh(competitions.open(id)).results();
        Standings standings = results.standings(results.latestSession());
        if (standings.placings().get(0).score() == 0 || standings.highs().isEmpty()) {
            throw new IOException("The league has no results.");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    /** Returns a copy without the cached results, so that the results have to be calculated again. */
    static CompetitionSnapshot afresh(CompetitionSnapshot snapshot) {
        Results results = snapshot.results().with(snapshot.competition());
        return new CompetitionSnapshot(
                snapshot.id(), snapshot.log(), results, snapshot.labels(), snapshot.module(), snapshot.waiting());
    }

    static long fill(Competitions competitions, String name, GeneratedGames.LeagueSize league) {
        Map<CompetitionFile, CompetitionImport.NamedFile> files = Map.of(
                CompetitionFile.SETTINGS, file("handicap.percent = 90\npoints.game = 1\npoints.series = 1"),
                CompetitionFile.SCORES, file(GeneratedGames.season(name, league)));
        return importFiles(competitions, name, files, true);
    }

    static long importFiles(
            Competitions competitions,
            String name,
            Map<CompetitionFile, CompetitionImport.NamedFile> files,
            boolean addBowlers) {
        return new CompetitionImport(
                        files, ReadOptions.NONE, new CompetitionImport.Options(null, 1, 0, false, addBowlers))
                .into(competitions, name, false, new ReadingNotes())
                .id();
    }

    static CompetitionImport.NamedFile file(String text) {
        return new CompetitionImport.NamedFile("file", () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
