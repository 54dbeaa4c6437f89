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
 * Detects that another database was copied over the server's file, which leaves the file's inode unchanged. The server
 * stores a random marker in the database, and stores a new marker whenever a checkpoint has moved the previous marker
 * from the write-ahead log into the file. A file with any other marker has been overwritten.
 */
final class OverwriteDetector {
    private static final Duration SETTLING_TIME = Duration.ofMillis(150);

    private final Path file;
    private String markerInFile = "";
    private String latestMarker = "";
    private boolean needsNewMarker;
    private String checkedState = "";

    OverwriteDetector(Path file) {
        this.file = file;
    }

    /** Stores the first marker and checkpoints it into the file. Call this method outside any transaction. */
    synchronized void begin(Sql writer) {
        storeNewMarker(writer);
        writer.number("PRAGMA wal_checkpoint(FULL)");
        markerInFile = readMarker();
    }

    /** Stores a new marker if the previous marker has reached the file. Call this method in every write. */
    synchronized void renew(Sql writer) {
        if (needsNewMarker) {
            storeNewMarker(writer);
            writer.afterCommit(this::renewed);
        }
    }

    private void storeNewMarker(Sql writer) {
        latestMarker = UUID.randomUUID().toString();
        writeMarkerTo(writer);
    }

    synchronized void writeMarkerTo(Sql database) {
        database.run("UPDATE seal SET value = ?", latestMarker);
    }

    private synchronized void renewed() {
        needsNewMarker = false;
    }

    /** Checks the marker if the file has changed. A wrong marker counts only once the file has stopped changing. */
    synchronized boolean isIntact() {
        String state = fileState();
        if (state.equals(checkedState) || isOwnMarker(readMarker())) {
            checkedState = state;
            return true;
        }
        LockSupport.parkNanos(SETTLING_TIME.toNanos());
        return isOwnMarker(readMarker()) || !fileState().equals(state);
    }

    private boolean isOwnMarker(String found) {
        if (found.equals(latestMarker)) {
            markerInFile = latestMarker;
            needsNewMarker = true;
        }
        return found.equals(markerInFile);
    }

    private String fileState() {
        return file.toFile().length() + " " + file.toFile().lastModified();
    }

    /** Reads the marker, bypassing the log. Uses SQLite, as closing the file otherwise drops this process's locks. */
    private String readMarker() {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        try (Connection connection = config.createConnection(Sql.url(file) + "?immutable=1")) {
            Sql sql = new Sql(file, connection);
            // Without this pragma, a file whose header is ahead of its length during a checkpoint counts as damaged.
            sql.run("PRAGMA writable_schema = ON");
            return sql.text("SELECT value FROM seal").orElse("");
        } catch (SQLException | Problem failure) {
            Problem problem = SqliteErrors.of(file, failure);
            if (problem.code() == ErrorCode.STORE_DAMAGED || problem.code() == ErrorCode.STORE_FAILED) {
                return "";
            }
            throw problem;
        }
    }

    /** Clears the marker in a backup, which could otherwise be mistaken for the live database. */
    static void removeFrom(Sql copy) {
        if (copy.number("SELECT count(*) FROM sqlite_schema WHERE name = 'seal'") > 0) {
            copy.run("UPDATE seal SET value = ''");
        }
    }
}
