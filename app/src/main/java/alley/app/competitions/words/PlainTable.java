package alley.app.competitions.words;

import alley.competition.Standings;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Standings as a plain table, the same in the terminal and in a download. The headings are message keys. */
public record PlainTable(List<String> headings, List<List<Object>> rows) {
    /** The bowlers' seasons, with two more columns that are a format's own. */
    public static PlainTable ofBowlers(
            Standings standings, Labels labels, List<String> own, Function<BowlerStanding, List<Object>> cells) {
        List<String> headings =
                new ArrayList<>(List.of("desk.name", "stats.average", "league.pins", "stats.games", "league.high"));
        headings.addAll(own);
        List<List<Object>> rows = new ArrayList<>();
        for (BowlerStanding bowler : standings.bowlers()) {
            Average average = bowler.next().average();
            BowlerSeason season = bowler.season();
            List<Object> row = new ArrayList<>(List.of(
                    labels.of(bowler.bowler()),
                    average.exists() ? average.value() : "",
                    season.pins(),
                    season.games(),
                    season.bests().game()));
            row.addAll(cells.apply(bowler));
            rows.add(row);
        }
        return new PlainTable(headings, rows);
    }
}
