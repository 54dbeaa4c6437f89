package alley.app.store;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.nio.file.Path;
import java.sql.SQLException;

/** Translates SQLite's exceptions into {@link Problem}s that tell the user what to do. */
final class SqliteErrors {
    private SqliteErrors() {}

    static Problem of(Path file, Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Problem known) {
                return known;
            }
            if (cause instanceof SQLException sql && sql.getErrorCode() != 0) {
                // The low byte is SQLite's primary result code: https://sqlite.org/rescode.html
                return switch (sql.getErrorCode() & 0xff) {
                    case 5, 6 -> new Problem(ErrorCode.STORE_LOCKED, "store.locked", file);
                    case 3, 8, 14 -> new Problem(ErrorCode.STORE_READ_ONLY, "store.read-only", file);
                    case 10 -> new Problem(ErrorCode.DISK_FAILED, "store.disk-failed", file);
                    case 11, 26 -> new Problem(ErrorCode.STORE_DAMAGED, "store.damaged", file);
                    case 13 -> new Problem(ErrorCode.DISK_FULL, "store.disk-full", file);
                    default ->
                        new Problem(ErrorCode.STORE_FAILED, "store.failed", file, String.valueOf(sql.getMessage()));
                };
            }
        }
        return new Problem(ErrorCode.STORE_FAILED, "store.failed", file, String.valueOf(failure.getMessage()));
    }
}
