package alley.app.competitions.words;

import alley.app.text.Names;
import alley.competition.Season;
import alley.competition.Standings;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerSeason;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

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

    /** Each bowler's true average, whatever stood in for it, by name. Member numbers are for the host alone. */
    public static PlainTable ofAverages(Season season, int week, Labels labels, boolean withNumbers) {
        Map<BowlerId, Profile> profiles = season.competition().profiles();
        List<List<Object>> rows = new ArrayList<>();
        for (BowlerStanding bowler : season.standings(week).bowlers()) {
            BowlerSeason own = bowler.season();
            OptionalInt entering = bowler.membership().entering();
            if (own.games() > 0) {
                rows.add(List.of(
                        labels.of(bowler.bowler()),
                        withNumbers
                                ? profiles.getOrDefault(bowler.bowler(), Profile.NONE)
                                        .number()
                                : "",
                        labels.of(bowler.membership().team()),
                        own.pins() / own.games(),
                        own.games(),
                        own.pins(),
                        own.bests().game(),
                        own.bests().series(),
                        entering.isEmpty() ? "" : entering.getAsInt()));
            }
        }
        rows.sort(Comparator.comparing(row -> Names.key(row.get(0).toString())));
        return new PlainTable(
                        List.of(
                                "desk.name",
                                "league.member-number",
                                "desk.team",
                                "stats.average",
                                "stats.games",
                                "league.pins",
                                "league.high",
                                "stats.high-series",
                                "league.entering." + labels.kind()),
                        rows)
                .withoutEmptyColumns();
    }

    public PlainTable withoutEmptyColumns() {
        List<Integer> used = IntStream.range(0, headings.size())
                .filter(column -> rows.isEmpty()
                        || rows.stream().anyMatch(row -> !row.get(column).equals("")))
                .boxed()
                .toList();
        return new PlainTable(
                used.stream().map(headings::get).toList(),
                rows.stream().map(row -> used.stream().map(row::get).toList()).toList());
    }
}
