package alley.app.records.imports;

import alley.app.games.StoredGame;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Queries the files of earlier imports, and the games that each file held. */
record ImportedFileQueries(Sql sql) {
    private static final String MEMBERS = """
            SELECT id FROM game WHERE import = (SELECT import FROM import_file WHERE id = ?1) AND file = ?1
            UNION SELECT game FROM held_game WHERE file = ?1""";

    static List<Long> ids(String listed) {
        return listed.isEmpty()
                ? List.of()
                : Stream.of(listed.split(",", -1)).map(Long::valueOf).toList();
    }

    /** Returns how many games a file had, or 0 if its import was undone. */
    long size(long file) {
        return sql.number(
                "SELECT f.games FROM import_file f JOIN import i ON i.id = f.import WHERE f.id = ? AND done", file);
    }

    /** Returns a file's games as they are stored, in the order in which they were first stored. */
    List<StoredGame> games(long file) {
        String where = " FROM game g WHERE id IN (" + MEMBERS + ") ORDER BY " + StoredGames.FIRST_ID;
        return sql.list("SELECT " + StoredGames.COLUMNS + where, StoredGames.reader(sql), file);
    }

    /** Returns every version of a game. */
    List<StoredGame> versions(String uid) {
        String query = "SELECT " + StoredGames.COLUMNS + " FROM game g WHERE uid = ? AND " + LatestRevision.STORED;
        return sql.list(query, StoredGames.reader(sql), uid);
    }

    /**
     * Whether to record a file that changes nothing: it holds another import's games, and so keeps them if that import
     * is undone, and it is not merely the same file again.
     */
    boolean isWorthKeeping(ImportPlan.FilePlan file) {
        String query = "SELECT file FROM game WHERE id = ?1 AND import IS NOT NULL"
                + " UNION SELECT file FROM held_game WHERE game = ?1";
        for (long row : file.held) {
            List<Long> holders = sql.list(query, each -> each.getLong(1), row);
            if (!holders.isEmpty()) {
                return holders.stream().noneMatch(holder -> isSameFile(file, holder));
            }
        }
        return false;
    }

    private boolean isSameFile(ImportPlan.FilePlan file, long earlier) {
        return size(earlier) == file.games
                && uids(file.held).containsAll(uids(sql.list(MEMBERS, row -> row.getLong(1), earlier)));
    }

    private Set<String> uids(Collection<Long> rows) {
        return rows.stream()
                .flatMap(row -> sql.text("SELECT uid FROM game WHERE id = ?", row).stream())
                .collect(Collectors.toSet());
    }

    /** Returns the uid of the fuller record that has replaced a game. */
    Optional<String> fullerOf(String uid) {
        return sql.text(
                "SELECT f.uid FROM game g JOIN game f ON f.id = g.fuller WHERE g.uid = ? AND g.covered_by IS NOT NULL",
                uid);
    }
}
