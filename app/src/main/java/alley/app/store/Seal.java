package alley.app.store;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteConfig;

/**
 * Tells a server's database from another that was copied over it, which keeps its place on the disk. The server writes a
 * random value, and another each time that one has passed from the write-ahead log into the file itself.
 */
final class Seal {
    private static final Duration STILL = Duration.ofMillis(150);

    private final Path file;
    private String inFile = "";
    private String latest = "";
    private boolean isDue;
    private String lookedAt = "";

    Seal(Path file) {
        this.file = file;
    }

    /** Seals the file as it is now, outside any transaction. */
    synchronized void begin(Sql writer) {
        stamp(writer);
        writer.number("PRAGMA wal_checkpoint(FULL)");
        inFile = read();
    }

    /** To be done in each write. */
    synchronized void renew(Sql writer) {
        if (isDue) {
            stamp(writer);
            writer.afterCommit(this::renewed);
        }
    }

    private void stamp(Sql writer) {
        latest = UUID.randomUUID().toString();
        putOn(writer);
    }

    synchronized void putOn(Sql database) {
        database.run("UPDATE seal SET value = ?", latest);
    }

    private synchronized void renewed() {
        isDue = false;
    }

    /** The file is read only when it has changed, and found wanting only once it has stopped changing. */
    synchronized boolean isWhole() {
        String state = state();
        if (state.equals(lookedAt) || isOwn(read())) {
            lookedAt = state;
            return true;
        }
        LockSupport.parkNanos(STILL.toNanos());
        return isOwn(read()) || !state().equals(state);
    }

    private boolean isOwn(String found) {
        if (found.equals(latest)) {
            inFile = latest;
            isDue = true;
        }
        return found.equals(inFile);
    }

    private String state() {
        return file.toFile().length() + " " + file.toFile().lastModified();
    }

    /** Without the log. It must be through SQLite, because closing the file in any other way drops this process's locks on it. */
    private String read() {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        try (Connection connection = config.createConnection(Sql.url(file) + "?immutable=1")) {
            Sql sql = new Sql(file, connection);
            // Or a file whose header has grown before its end, in a checkpoint, would count as damaged.
            sql.run("PRAGMA writable_schema = ON");
            return sql.text("SELECT value FROM seal").orElse("");
        } catch (SQLException | Problem failure) {
            Problem problem = Faults.of(file, failure);
            if (problem.code() == ErrorCode.STORE_DAMAGED || problem.code() == ErrorCode.STORE_FAILED) {
                return "";
            }
            throw problem;
        }
    }

    /** Takes the seal off a copy, which would otherwise pass for the file itself. */
    static void removeFrom(Sql copy) {
        if (copy.number("SELECT count(*) FROM sqlite_schema WHERE name = 'seal'") > 0) {
            copy.run("UPDATE seal SET value = ''");
        }
    }
}
