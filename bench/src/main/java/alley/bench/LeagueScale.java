package alley.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import alley.app.lanes.Lanes;
import alley.app.leagues.LeagueImport;
import alley.app.leagues.Leagues;
import alley.app.leagues.Preset;
import alley.app.leagues.ScoresFile;
import alley.app.sheets.Hints;
import alley.app.store.DataFolder;
import alley.app.store.Store;
import alley.bowling.league.Card;
import alley.bowling.league.Highs;
import alley.bowling.league.Schedule;
import alley.bowling.league.Season;
import alley.bowling.league.Standings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Standings for a large league and for one with a tenth of its scores: read from the store, worked out and listed. */
final class LeagueScale {
    private LeagueScale() {}

    static void run(Path scratch, Figures figures) throws IOException {
        try (Store store = Store.open(DataFolder.of(scratch))) {
            Leagues leagues = new Leagues(store, new Lanes(store, Clock.systemUTC()));
            fill(leagues, "large", 48, 36);
            // 172 of the large league's 1,728 team nights.
            fill(leagues, "small", 4, 43);
            List<Double> large = new ArrayList<>();
            List<Double> small = new ArrayList<>();
            for (int run = 0; run < 200; run++) {
                large.add(millis(leagues, "large"));
                small.add(millis(leagues, "small"));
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

    private static double millis(Leagues leagues, String name) throws IOException {
        long start = System.nanoTime();
        Season season = leagues.named(name).season();
        Standings standings = Standings.of(season, season.latestWeek());
        if (standings.teams().get(0).points() == 0 || Highs.of(standings).isEmpty()) {
            throw new IOException("The league has no results.");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static void fill(Leagues leagues, String name, int size, int weeks) {
        Random random = new Random(1);
        List<String> teams =
                IntStream.range(0, size).mapToObj(team -> name + team).toList();
        StringBuilder sheet = new StringBuilder("week,team,opponent,bowler,game1,game2,game3\n");
        List<List<Schedule.Pairing>> schedule = Schedule.roundRobin(teams, weeks, 1);
        for (int week = 1; week <= weeks; week++) {
            for (Schedule.Pairing pairing : schedule.get(week - 1)) {
                for (Card card : pairing.cards(week, null)) {
                    IntStream.range(0, 4)
                            .forEach(seat -> sheet.append(String.join(
                                            ",",
                                            "" + card.week(),
                                            card.team(),
                                            card.opponent(),
                                            card.team() + "-" + seat,
                                            random.ints(3, 100, 250)
                                                    .mapToObj(String::valueOf)
                                                    .collect(joining(","))))
                                    .append('\n'));
                }
            }
        }
        leagues.bringIn(
                name,
                new LeagueImport(
                        Preset.HANDICAP.settings(),
                        null,
                        ScoresFile.read(
                                name,
                                () -> new ByteArrayInputStream(sheet.toString().getBytes(UTF_8)),
                                Hints.NONE),
                        0,
                        true),
                false);
    }
}
