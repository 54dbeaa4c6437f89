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
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteOpenMode;
import org.sqlite.core.DB;

/** A connection to the database. Values are always bound as parameters, and every failure is a {@link Problem}. */
public final class Sql implements AutoCloseable {
    private static final int LOCK_TIMEOUT_MILLIS = 5_000;

    private final Path file;
    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    private final List<Runnable> onCommit = new ArrayList<>();

    /** Converts the current row of a result set to a value. */
    public interface RowMapper<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Processes the current row of a result set. */
    public interface RowVisitor {
        void accept(ResultSet row) throws SQLException;
    }

    /** Retries a lock every millisecond. SQLite's own waits of up to 100 ms miss the gaps between import batches. */
    private static final class LockRetry extends BusyHandler {
        private long since;

        @Override
        protected int callback(int triesSoFar) {
            since = triesSoFar == 0 ? System.nanoTime() : since;
            LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
            return Duration.ofNanos(System.nanoTime() - since).toMillis() < LOCK_TIMEOUT_MILLIS ? 1 : 0;
        }
    }

    /** Connects to an existing database file. */
    Sql(Path file) {
        NativeLibrary.load();
        this.file = file;
        SQLiteConfig config = new SQLiteConfig();
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setBusyTimeout(LOCK_TIMEOUT_MILLIS); // This timeout applies only while connecting.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.enforceForeignKeys(true);
        config.setGetGeneratedKeys(false);
        try {
            connection = config.createConnection(url(file));
            BusyHandler.setHandler(connection, new LockRetry());
        } catch (SQLException e) {
            throw SqliteErrors.of(file, e);
        }
        // On macOS a plain sync leaves data in the drive's cache. The driver's own option for this pragma is misspelt.
        run("PRAGMA fullfsync = ON");
    }

    /** Wraps a connection that the caller has opened and will close. */
    Sql(Path file, Connection connection) {
        this.file = file;
        this.connection = connection;
    }

    /** Runs the work if the current transaction commits. What a transaction has read may be cached only then. */
    public void afterCommit(Runnable work) {
        onCommit.add(work);
    }

    void ended(boolean committed) {
        if (committed) {
            onCommit.forEach(Runnable::run);
        }
        onCommit.clear();
    }

    /** Returns the JDBC URL. The path is written as a URI, because the driver cuts a plain path at a question mark. */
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

    /** Visits the rows one by one. The visitor must not run the same query, whose prepared statement is in use. */
    public void each(String query, RowVisitor visitor, @Nullable Object... values) {
        try (ResultSet rows = bound(query, values).executeQuery()) {
            while (rows.next()) {
                visitor.accept(rows);
            }
        } catch (SQLException e) {
            throw failed(query, e);
        }
    }

    public <T> List<T> list(String query, RowMapper<T> row, @Nullable Object... values) {
        List<T> list = new ArrayList<>();
        each(query, each -> list.add(row.read(each)), values);
        return list;
    }

    public <T> Optional<T> first(String query, RowMapper<T> row, @Nullable Object... values) {
        return list(query, row, values).stream().findFirst();
    }

    public List<String> texts(String query, @Nullable Object... values) {
        return list(query, row -> row.getString(1), values);
    }

    public Optional<String> text(String query, @Nullable Object... values) {
        return texts(query, values).stream().findFirst();
    }

    /** Returns the first column of the first row, or 0 if there is no row. */
    public long number(String query, @Nullable Object... values) {
        return first(query, row -> row.getLong(1), values).orElse(0L);
    }

    /** Replaces the whole database with the content of another file, atomically and under SQLite's locks. */
    void restoreFrom(Path other) {
        long before = number("PRAGMA schema_version");
        try {
            DB database = connection.unwrap(SQLiteConnection.class).getDatabase();
            int code = database.restore("main", other.toString(), null);
            if (code != 0) {
                throw DB.newSQLException(code, "restore");
            }
        } catch (SQLException e) {
            throw SqliteErrors.of(file, e);
        }
        // The driver reports success even if it wrote nothing. A real restore always raises the schema version.
        if (number("PRAGMA schema_version") == before) {
            // If the cause is a lock or a missing permission, starting a write throws a more precise error.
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
        // The driver finalises a statement that fails, so the statement cannot be reused.
        prepared.remove(statement);
        return SqliteErrors.of(file, cause);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw SqliteErrors.of(file, e);
        }
    }
}
