package alley.app.records;

import static java.util.Comparator.comparingDouble;

import alley.app.store.Sql;
import alley.app.store.Store;
import alley.bowling.Rules;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the high games that were scored live on the centre's lanes. */
public record HouseHighs(Store store, Clock clock) {
    private static final Duration EVENING = Duration.ofHours(12);
    private static final int SHOWN = 5;

    // The limit is high enough to find five bowlers even if a single bowler has most of the best games.
    private static final String BEST_FIRST = " AND g.complete ORDER BY g.total DESC, g.id LIMIT 300";
    private static final String HIGH =
            "SELECT coalesce(b.short_name, b.name), g.total, g.rules, g.date, b.id FROM public_game g JOIN bowler b ON b.id = g.bowler ";

    public record HighGame(
            String name, int total, Rules rules, @Nullable LocalDate date) {}

    /** Returns the last 12 hours' high games under any rule set, so that a child with bumpers can make the list. */
    public List<HighGame> tonight() {
        String query = HIGH + "WHERE g.match IN (SELECT id FROM match WHERE changed > ?1 AND started > ?1)";
        return store.read(sql -> best(sql, query, clock.instant().minus(EVENING).toEpochMilli()));
    }

    /** Returns the all-time high games in ten-pin, or else in the first rule set that has games. */
    public List<HighGame> records() {
        return store.read(sql -> {
            for (Rules rules : Rules.all()) {
                List<HighGame> best = best(sql, HIGH + "WHERE g.match IS NOT NULL AND g.rules = ?", rules.name());
                if (!best.isEmpty()) {
                    return best;
                }
            }
            return List.of();
        });
    }

    private static List<HighGame> best(Sql sql, String query, Object value) {
        Map<Long, HighGame> byBowler = new LinkedHashMap<>();
        Sql.RowVisitor keepFirst = row -> {
            String day = row.getString(4);
            LocalDate date = day == null ? null : LocalDate.parse(day);
            HighGame high = new HighGame(row.getString(1), row.getInt(2), Rules.named(row.getString(3)), date);
            byBowler.putIfAbsent(row.getLong(5), high);
        };
        sql.each(query + BEST_FIRST, keepFirst, value);
        // Rank by the share of a perfect score, so that a five-pin 310 of 450 is below a ten-pin 300.
        return byBowler.values().stream()
                .sorted(comparingDouble(
                        high -> -high.total() / (double) high.rules().perfectScore()))
                .limit(SHOWN)
                .toList();
    }

    /** Returns the match's lines that are a personal best under their rule set. A first game is no personal best. */
    public List<Integer> personalBests(String matchId) {
        return store.read(sql -> sql.list("""
                SELECT line FROM kept_game g
                WHERE match = ? AND total > (SELECT max(total) FROM kept_game other
                    WHERE other.bowler = g.bowler AND +other.rules = g.rules AND other.complete AND other.id != g.id)
                ORDER BY line""", row -> row.getInt(1), matchId));
    }
}
