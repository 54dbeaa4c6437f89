package alley.app.competitions.words;

import alley.app.tables.Table;
import alley.app.text.Names;
import alley.competition.core.Results;
import alley.competition.core.Standings;
import alley.competition.figures.Average;
import alley.competition.figures.BowlerStanding;
import alley.competition.roster.BowlerId;
import alley.competition.roster.Profile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;

/** The tables of bowlers that every format has, for pages, downloads and the terminal. */
public final class BowlerTables {
    private BowlerTables() {}

    /** Returns a table of each bowler's season so far, to which a format adds its own columns. */
    public static Table<BowlerStanding> seasons(Standings standings, Labels labels) {
        Table<BowlerStanding> table = Table.of(standings.bowlers());
        table.name("desk.name", row -> labels.of(row.bowler()));
        table.number("stats.average", row -> averageOrEmpty(row.next().average()));
        table.number("league.pins", row -> row.season().pins());
        table.number("stats.games", row -> row.season().games());
        table.number("league.high", row -> row.season().highs().game());
        return table;
    }

    /**
     * The average that each bowler actually bowled, even where the league uses a book average. Sorted by name.
     *
     * @param withNumbers whether to show member numbers, which only the host may see
     */
    public static Table<?> averages(Results results, int session, Labels labels, boolean withNumbers) {
        Map<BowlerId, Profile> profiles = results.competition().profiles();
        List<BowlerStanding> rows = new ArrayList<>(results.standings(session).bowlers());
        rows.removeIf(row -> row.season().games() == 0);
        rows.sort(Comparator.comparing(row -> Names.key(labels.of(row.bowler()))));
        Function<BowlerStanding, String> memberNumber = row ->
                withNumbers ? profiles.getOrDefault(row.bowler(), Profile.NONE).number() : "";
        Table<BowlerStanding> table = Table.of(rows);
        table.name("desk.name", row -> labels.of(row.bowler()));
        table.name("league.member-number", memberNumber);
        table.name("desk.team", row -> labels.of(row.membership().team()));
        table.number("stats.average", row -> row.season().pins() / row.season().games());
        table.number("stats.games", row -> row.season().games());
        table.number("league.pins", row -> row.season().pins());
        table.number("league.high", row -> row.season().highs().game());
        table.number("stats.high-series", row -> row.season().highs().series());
        String enteringKey = "league.entering." + labels.kind();
        table.number(enteringKey, row -> orEmpty(row.membership().entering()));
        return table.withoutEmptyColumns();
    }

    public static String averageOrDash(Average average) {
        return average.exists() ? String.valueOf(average.value()) : "–";
    }

    private static Object averageOrEmpty(Average average) {
        return average.exists() ? average.value() : "";
    }

    /** Returns a spreadsheet cell: the number, kept numeric, or an empty text. */
    public static Object orEmpty(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : "";
    }
}
