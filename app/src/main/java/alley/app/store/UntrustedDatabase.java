package alley.app.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteLimits;

/** Reads an untrusted SQLite file safely: read-only, without running its schema's code, and with a limit on work. */
public final class UntrustedDatabase {
    private static final int LONGEST_VALUE = 1 << 20;
    private static final int STEPS_PER_CHECK = 100_000;
    private static final int MAX_CHECKS = 2_000;

    private UntrustedDatabase() {}

    /** Runs the work and returns true if the file has all the given tables as ordinary stored tables. */
    public static boolean read(Path file, List<String> tables, Consumer<Sql> work) {
        NativeLibrary.load();
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        try (Connection connection = config.createConnection(Sql.url(file) + "?immutable=1")) {
            connection.unwrap(SQLiteConnection.class).setLimit(SQLiteLimits.SQLITE_LIMIT_LENGTH, LONGEST_VALUE);
            ProgressHandler.setHandler(connection, STEPS_PER_CHECK, new ProgressHandler() {
                private int checks;

                @Override
                protected int progress() {
                    return ++checks > MAX_CHECKS ? 1 : 0;
                }
            });
            Sql sql = new Sql(file, connection);
            sql.run("PRAGMA trusted_schema = OFF");
            sql.run("PRAGMA cell_size_check = ON");
            boolean hasTables = tables.stream().allMatch(table -> isOrdinaryTable(sql, table));
            if (hasTables) {
                work.accept(sql);
            }
            return hasTables;
        } catch (SQLException e) {
            throw SqliteErrors.of(file, e);
        }
    }

    /** Rejects views, virtual tables and generated columns, because reading them runs SQL from the file. */
    private static boolean isOrdinaryTable(Sql sql, String table) {
        String stored = "SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name = ? AND rootpage > 0";
        return sql.number(stored, table) == 1
                && sql.number("SELECT count(*) FROM pragma_table_xinfo(?) WHERE hidden", table) == 0;
    }
}
