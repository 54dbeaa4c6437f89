package alley.app.store;

import alley.app.text.Problem;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.sqlite.BusyHandler;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** One connection to the database. Values always travel as parameters, and every failure is a {@link Problem}. */
public final class Sql implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 5_000;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    private final List<Runnable> onCommit = new ArrayList<>();

    /** Makes a value from the current row. */
    public interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Does something with the current row. */
    public interface Visit {
        void accept(ResultSet row) throws SQLException;
    }

    /** SQLite's own waits grow to 100 ms, and would miss the short gaps between an import's batches. */
    private static final class Patience extends BusyHandler {
        private long since;

        @Override
        protected int callback(int triesSoFar) {
            since = triesSoFar == 0 ? System.nanoTime() : since;
            LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
            return System.nanoTime() - since
                            < Duration.ofMillis(PATIENCE_MILLIS).toNanos()
                    ? 1
                    : 0;
        }
    }

    /** Connects to a file that exists. */
    Sql(Path file) {
        NativeLibrary.load();
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(PATIENCE_MILLIS); // While it connects.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection(url(file));
            BusyHandler.setHandler(connection, new Patience());
        } catch (SQLException e) {
            throw Faults.of(file, e);
        }
        // On macOS a plain sync leaves the data in the drive's cache. The driver's own switch for this is misspelt.
        run("PRAGMA fullfsync = ON");
    }

    /** Uses a connection that someone else has opened, and will close. */
    Sql(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Does something if this transaction is committed. Only then may what it has read be cached. */
    public void afterCommit(Runnable work) {
        onCommit.add(work);
    }

    void ended(boolean committed) {
        if (committed) {
            onCommit.forEach(Runnable::run);
        }
        onCommit.clear();
    }

    /** As a URI, because a plain path is cut at a question mark. */
    static String url(Path file) {
        DataFolder.refuseIfShared(file);
        return "jdbc:sqlite:" + file.toUri().toASCIIString();
    }

    /** Runs a statement, and returns how many rows it changed. */
    public int run(String statement, @Nullable Object... values) {
        try {
            return bound(statement, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(statement, e);
        }
    }

    /** Visits each row without keeping them. The same statement must not be run again meanwhile. */
    public void each(String query, Visit visit, @Nullable Object... values) {
        try (ResultSet rows = bound(query, values).executeQuery()) {
            while (rows.next()) {
                visit.accept(rows);
            }
        } catch (SQLException e) {
            throw failed(query, e);
        }
    }

    public <T> List<T> list(String query, Row<T> row, @Nullable Object... values) {
        List<T> list = new ArrayList<>();
        each(query, each -> list.add(row.read(each)), values);
        return list;
    }

    public <T> Optional<T> first(String query, Row<T> row, @Nullable Object... values) {
        return list(query, row, values).stream().findFirst();
    }

    public List<String> texts(String query, @Nullable Object... values) {
        return list(query, row -> row.getString(1), values);
    }

    public Optional<String> text(String query, @Nullable Object... values) {
        return texts(query, values).stream().findFirst();
    }

    /** The number that a query gives, which is 0 when it gives none. */
    public long number(String query, @Nullable Object... values) {
        return first(query, row -> row.getLong(1), values).orElse(0L);
    }

    /** Replaces all that is in this database with another's content, at once and under SQLite's locks. */
    void restoreFrom(Path other) {
        long before = number("PRAGMA schema_version");
        try {
            int code = connection
                    .unwrap(org.sqlite.SQLiteConnection.class)
                    .getDatabase()
                    .restore("main", other.toString(), null);
            if (code != 0) {
                throw org.sqlite.core.DB.newSQLException(code, "restore");
            }
        } catch (SQLException e) {
            throw Faults.of(file, e);
        }
        // The driver reports success even if nothing was written. A restore that was always raises this number.
        if (number("PRAGMA schema_version") == before) {
            // This names the cause, if that is a lock or a permission.
            run("BEGIN IMMEDIATE");
            run("ROLLBACK");
            throw new Problem("restore.not-written", file);
        }
    }

    private PreparedStatement bound(String statement, @Nullable Object[] values) throws SQLException {
        PreparedStatement ready = prepared.get(statement);
        if (ready == null) {
            ready = connection.prepareStatement(statement);
            prepared.put(statement, ready);
        }
        for (int i = 0; i < values.length; i++) {
            ready.setObject(i + 1, values[i]);
        }
        return ready;
    }

    private RuntimeException failed(String statement, SQLException cause) {
        // The driver finalises a statement that fails, so it can't be used again.
        prepared.remove(statement);
        return Faults.of(file, cause);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw Faults.of(file, e);
        }
    }
}
