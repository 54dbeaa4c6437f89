package alley.app.records;

import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.store.Store;
import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Bowler;
import alley.bowling.Rules;
import alley.bowling.stats.Rate;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lists, finds and renames the bowlers who have a record. */
public record BowlerDirectory(Store store) {
    /** A bowler's summary. The count covers all games, and the average is for ten-pin or else the commonest rules. */
    public record BowlerSummary(
            Bowler bowler,
            int games,
            Rate average,
            Rules rules,
            @Nullable LocalDate latest) {
        private BowlerSummary with(BowlerSummary other) {
            BowlerSummary averaged = other.rules == Rules.TENPIN && other.average.faced() > 0 ? other : this;
            LocalDate later =
                    latest == null || (other.latest != null && other.latest.isAfter(latest)) ? other.latest : latest;
            return new BowlerSummary(bowler, games + other.games, averaged.average, averaged.rules, later);
        }
    }

    public List<BowlerSummary> all() {
        return some(Audience.HOST, "", 0, Integer.MAX_VALUE);
    }

    /** Returns a page of the bowlers whose names contain {@code part}, sorted by name. */
    public List<BowlerSummary> some(Audience audience, String part, int skipped, int most) {
        String query = """
                WITH shown AS MATERIALIZED (
                    SELECT id FROM bowler b
                    WHERE instr(replace(name_key, ' ', ''), ?1)
                      AND (EXISTS (SELECT 1 FROM %1$s WHERE bowler = b.id)
                        OR EXISTS (SELECT 1 FROM game_thrower t JOIN %1$s g ON g.id = t.game WHERE t.bowler = b.id))
                    ORDER BY name_key LIMIT ?2 OFFSET ?3)
                SELECT b.id, b.name, count(*), sum(total * counts), sum(counts), rules, coalesce(max(date), '')
                FROM (SELECT bowler, total, date, rules, complete AS counts FROM %1$s WHERE bowler IN shown
                      UNION ALL
                      SELECT t.bowler, 0, date, rules, 0 FROM game_thrower t JOIN %1$s g ON g.id = t.game WHERE t.bowler IN shown) x
                JOIN bowler b ON b.id = x.bowler
                GROUP BY b.id, rules ORDER BY b.name_key, sum(counts) DESC""".formatted(audience.view());
        Sql.RowMapper<BowlerSummary> reader = row -> new BowlerSummary(
                Bowler.of(row.getLong(1), row.getString(2)),
                row.getInt(3),
                new Rate(row.getLong(4), row.getLong(5)),
                Rules.named(row.getString(6)),
                row.getString(7).isEmpty() ? null : LocalDate.parse(row.getString(7)));
        String search = Names.key(part).replace(" ", "");
        Map<Long, BowlerSummary> summaries = new LinkedHashMap<>();
        for (BowlerSummary summary : store.read(sql -> sql.list(query, reader, search, most, skipped))) {
            summaries.merge(summary.bowler().id(), summary, BowlerSummary::with);
        }
        return List.copyOf(summaries.values());
    }

    public Bowler named(String name) {
        return store.read(sql -> Bowlers.find(sql, name))
                .orElseThrow(() -> new Problem(ErrorCode.UNKNOWN_BOWLER, "bowlers.unknown", name));
    }

    public Bowler withId(long id) {
        return store.read(sql -> Bowlers.find(sql, id))
                .orElseThrow(() -> new Problem(ErrorCode.UNKNOWN_BOWLER, "bowlers.unknown", "#" + id));
    }

    /** Returns the names that a bowler can be merged into, including roster members who have no games yet. */
    public List<String> names(int most) {
        return store.read(sql -> sql.texts(
                "SELECT name FROM bowler WHERE merged_into IS NULL ORDER BY last_seen DESC, id DESC LIMIT ?", most));
    }

    /** Returns the former and merged names that still lead to the bowler. */
    public List<String> formerNames(Bowler bowler) {
        return store.read(sql -> sql.texts("SELECT name FROM bowler WHERE merged_into = ? ORDER BY id", bowler.id()));
    }

    /** Returns the names of the bowlers whose merge into the given bowler can be undone. */
    public List<String> mergedInto(Bowler kept) {
        return store.read(sql -> sql.texts(
                "SELECT name FROM merge m JOIN bowler b ON b.id = m.gone WHERE kept = ? ORDER BY m.id", kept.id()));
    }

    /** Renames a bowler. The old name stays as an alias, so that old files still import to the same bowler. */
    public void rename(Bowler bowler, String typed) {
        String name = Names.checked(typed);
        store.change(sql -> {
            if (Bowlers.find(sql, name).orElse(bowler).id() != bowler.id()) {
                throw new Problem("bowlers.taken", name);
            }
            if (!Names.key(name).equals(Names.key(bowler.name()))) {
                // Logs may refer to an alias's row, so returning to a former name swaps the two rows' names.
                long former = sql.number("SELECT id FROM bowler WHERE name_key = ?", Names.key(name));
                sql.run("UPDATE bowler SET name_key = char(0) || id WHERE id IN (?, ?)", bowler.id(), former);
                String saveAlias = "INSERT INTO bowler (id, name, name_key, merged_into)"
                        + " VALUES (nullif(?1, 0), ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE SET name = ?2, name_key = ?3";
                sql.run(saveAlias, former, bowler.name(), Names.key(bowler.name()), bowler.id());
            }
            String rename =
                    "UPDATE bowler SET name = ?, name_key = ?, short_name = NULL, short_key = NULL WHERE id = ?";
            sql.run(rename, name, Names.key(name), bowler.id());
            sql.run("UPDATE names_revision SET revision = revision + 1");
        });
    }
}
