package alley.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import alley.app.Alley;
import alley.app.competitions.Competitions;
import alley.app.competitions.files.SeasonFile;
import alley.app.competitions.files.SeasonImport;
import alley.app.sheets.Hints;
import alley.app.sheets.grid.Remarks;
import alley.app.store.DataFolder;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.cards.Card;
import alley.competition.league.Pairing;
import alley.competition.league.RoundRobin;
import alley.competition.roster.TeamId;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Standings for a large league and for one with a tenth of its scores: read from the store, worked out and listed. */
final class LeagueScale {
    private LeagueScale() {}

    static void run(Path scratch, Figures figures) throws IOException {
        try (Alley alley = Alley.open(DataFolder.of(scratch))) {
            long largeId = fill(alley.competitions(), "large", 48, 36);
            // 172 of the large league's 1,728 team nights.
            long smallId = fill(alley.competitions(), "small", 4, 43);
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
        Season season = competitions.open(id).season();
        Standings standings = season.standings(season.latestWeek());
        if (standings.placings().get(0).score() == 0 || standings.highs().isEmpty()) {
            throw new IOException("The league has no results.");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    static long fill(Competitions competitions, String name, int size, int weeks) {
        Random random = new Random(1);
        StringBuilder sheet = new StringBuilder("week,team,opponent,bowler,game1,game2,game3\n");
        RoundRobin schedule = new RoundRobin(
                IntStream.rangeClosed(1, size).mapToObj(TeamId::new).toList(), List.of(), 1);
        for (int week = 1; week <= weeks; week++) {
            for (Pairing pairing : schedule.nextWeek()) {
                for (Card card : pairing.cards(week, null)) {
                    String team = name + card.team().value();
                    for (int seat = 0; seat < 4; seat++) {
                        String games = random.ints(3, 100, 250)
                                .mapToObj(String::valueOf)
                                .collect(joining(","));
                        sheet.append(String.join(
                                        ",",
                                        String.valueOf(week),
                                        team,
                                        name + card.opponent().value(),
                                        team + "-" + seat,
                                        games))
                                .append('\n');
                    }
                }
            }
        }
        Map<SeasonFile, SeasonImport.Named> files = Map.of(
                SeasonFile.SETTINGS,
                file("handicap.percent = 90\npoints.game = 1\npoints.series = 1"),
                SeasonFile.SCORES,
                file(sheet.toString()));
        return new SeasonImport(files, Hints.NONE, new SeasonImport.Options(null, 1, 0, false, true))
                .into(competitions, name, false, new Remarks())
                .id();
    }

    static SeasonImport.Named file(String text) {
        return new SeasonImport.Named("file", () -> new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
