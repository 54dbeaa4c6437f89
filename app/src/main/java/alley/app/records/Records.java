package alley.app.records;

import alley.app.games.Games;
import alley.app.games.StoredGame;
import alley.app.sheets.Cells;
import alley.app.sheets.Throwers;
import alley.app.sheets.write.SheetWriter;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.bowling.Rules;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the record: games, statistics and exports. */
public record Records(Store store) {
    private static final List<String> EXPORTED =
            List.of("name", "date", "place", "game", "rules", "total", "marks", "thrown by");

    /** Some of the games that were asked for, the newest first, and how many there are in all. */
    public record Listing(List<StoredGame> games, int all) {}

    /** Visits games in the order of their dates, without keeping them. */
    public void each(Filter filter, Consumer<StoredGame> visit) {
        store.read(sql -> {
            Sql.Row<StoredGame> reader = Games.reader(sql);
            sql.each(
                    "SELECT " + Games.COLUMNS + filter.where() + " ORDER BY date, id",
                    row -> visit.accept(reader.read(row)),
                    filter.values());
            return true;
        });
    }

    public Statistics statistics(Filter filter) {
        Rules rules = filter.rules() != null
                ? filter.rules()
                : ruleSets(filter).stream().findFirst().orElse(Rules.TENPIN);
        Statistics statistics = new Statistics(filter.bowler(), rules);
        each(filter.under(rules), game -> {
            if (game.complete()) {
                statistics.add(game);
            }
        });
        return statistics;
    }

    /** The rule sets of these games: ten-pin, and then the commonest first. */
    public List<Rules> ruleSets(Filter filter) {
        return store.read(sql -> {
            // Counting means sorting, which is needless where there is one rule set.
            List<String> names = sql.texts("SELECT DISTINCT rules" + filter.where(), filter.values());
            if (names.size() > 1) {
                names = sql.texts(
                        "SELECT rules" + filter.where() + " GROUP BY rules ORDER BY rules != 'tenpin', count(*) DESC",
                        filter.values());
            }
            return names.stream().map(Rules::named).toList();
        });
    }

    public List<String> centres(Filter filter) {
        return store.read(sql -> sql.texts(
                "SELECT centre" + filter.where() + " AND centre != '' GROUP BY centre COLLATE NOCASE LIMIT 200",
                filter.values()));
    }

    /** The games behind a {@link Figure}, or all if that is empty. */
    public Listing list(Filter filter, String behind, int skipped, int most) {
        Deque<StoredGame> newest = new ArrayDeque<>();
        Statistics nights = new Statistics(filter.bowler(), Rules.TENPIN);
        int[] all = {0};
        each(filter, game -> {
            if (behind.isEmpty() || (game.complete() && isBehind(behind, game, nights))) {
                newest.addFirst(game);
                if (++all[0] > skipped + most) {
                    newest.removeLast();
                }
            }
        });
        return new Listing(newest.stream().skip(skipped).toList(), all[0]);
    }

    private static boolean isBehind(String behind, StoredGame game, Statistics nights) {
        Statistics alone = new Statistics(nights.bowler().orElse(null), game.rules());
        alone.add(game);
        return Figure.isBehind(behind, game.id(), alone, behind.startsWith("number:") ? nights.add(game) : 0);
    }

    /** Writes games so that an import restores them whole, and returns how many. */
    public int export(Filter filter, SheetWriter.Kind kind, OutputStream out) throws IOException {
        int[] count = {0};
        SheetWriter.write(
                kind,
                out,
                EXPORTED,
                row -> each(filter, game -> {
                    count[0]++;
                    row.accept(Arrays.<@Nullable Object>asList(
                            game.name(),
                            game.date(),
                            game.occasion().centre(),
                            game.occasion().number() == 0
                                    ? null
                                    : game.occasion().number(),
                            game.rules().name(),
                            game.total(),
                            game.game().map(Cells::marks).orElse(""),
                            Throwers.write(game.throwers())));
                }));
        return count[0];
    }

    /** Whether a file is one that {@link #export} wrote. */
    public static boolean isExport(Path file) {
        return SheetWriter.startsWith(file, EXPORTED);
    }
}
