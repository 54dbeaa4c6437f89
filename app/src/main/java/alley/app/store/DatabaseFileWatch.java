package alley.app.store;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Detects that the open database file has been deleted or replaced, and rescues its data. Without this check, SQLite
 * would keep writing to the old file and report success.
 */
final class DatabaseFileWatch {
    private final DataFolder folder;
    private final Optional<Object> database;
    private final Optional<Object> log;
    private volatile @Nullable OverwriteDetector detector;

    /** Starts watching. The database must already have been opened and read, so that its write-ahead log exists. */
    DatabaseFileWatch(DataFolder folder) {
        this.folder = folder;
        this.database = identity(folder.database());
        this.log = identity(folder.writeAheadLog());
    }

    /** Returns a file's key (inode), or empty if the file is gone. Windows has no keys, but protects open files. */
    private static Optional<Object> identity(Path file) {
        try {
            return Optional.of(Objects.requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** Starts detecting a file that is copied over the database. Only one process may do so at a time. */
    void detectOverwrites(Sql writer) {
        OverwriteDetector fresh = new OverwriteDetector(folder.database());
        fresh.begin(writer);
        detector = fresh;
    }

    /** Writes this process's marker into a backup, so that restoring the backup is not taken for an overwrite. */
    void markAsOwn(Path staged) {
        try (Sql sql = new Sql(staged)) {
            Objects.requireNonNull(detector).writeMarkerTo(sql);
        }
    }

    void beforeWrite(Sql writer) {
        Optional.ofNullable(detector).ifPresent(own -> own.renew(writer));
    }

    boolean isInPlace() {
        OverwriteDetector own = detector;
        return hasSameFiles() && (own == null || own.isIntact());
    }

    /** Returns whether the database and its log are still the files that were opened, whatever their content. */
    boolean hasSameFiles() {
        return identity(folder.database()).equals(database)
                && identity(folder.writeAheadLog()).equals(log);
    }

    /** Copies a deleted or replaced database from its open connection, and returns the error to report. */
    Problem rescue(Sql writer) {
        boolean isOverwritten = hasSameFiles();
        Optional<Path> copy = isOverwritten ? Optional.empty() : copy(writer);
        Optional<Object> now = identity(folder.database());
        if (now.isPresent()
                && (isOverwritten || !now.equals(database))
                && identity(folder.writeAheadLog()).equals(log)) {
            setLogAside();
        }
        return copy.map(kept -> new Problem(ErrorCode.STORE_RESCUED, "store.gone-but-rescued", folder.database(), kept))
                .orElse(new Problem(ErrorCode.STORE_GONE, "store.gone", folder.database()));
    }

    private Optional<Path> copy(Sql writer) {
        try {
            Path copy = placeForCopy().path().resolve(Backups.newName(folder, "rescued"));
            Backups.copy(writer, copy);
            return Optional.of(copy);
        } catch (Problem failed) {
            return Optional.empty();
        }
    }

    /** Prefers a sibling folder, because someone may be in the middle of deleting the data folder. */
    private DataFolder placeForCopy() {
        try {
            folder.rescueFolder().create();
            return folder.rescueFolder();
        } catch (IOException notAllowedThere) {
            return Files.isDirectory(folder.path()) ? folder : DataFolder.temporary();
        }
    }

    /** Renames the old write-ahead log, which the next start would apply to the new database and so corrupt it. */
    private void setLogAside() {
        Path aside = Path.of(folder.newBackupPath("orphan") + "-wal");
        folder.writeAheadLog().toFile().renameTo(aside.toFile());
        Path.of(folder.database() + "-shm").toFile().delete();
    }
}
