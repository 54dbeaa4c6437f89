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

/** Notices that an open database has been deleted or replaced. SQLite would go on writing to the old file, and report success. */
final class FileWatch {
    private final DataFolder folder;
    private final Optional<Object> database;
    private final Optional<Object> log;
    private volatile @Nullable Seal seal;

    /** The database must be open, and have been read. */
    FileWatch(DataFolder folder) {
        this.folder = folder;
        this.database = identity(folder.database());
        this.log = identity(folder.writeAheadLog());
    }

    /** It is empty for a file that is gone. Windows has no such key, and lets no open file be deleted. */
    private static Optional<Object> identity(Path file) {
        try {
            return Optional.of(Objects.requireNonNullElse(
                    Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file));
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** From now on, it also notices a file that is copied over this one. Only one process may. */
    void seal(Sql writer) {
        Seal fresh = new Seal(folder.database());
        fresh.begin(writer);
        seal = fresh;
    }

    /** Makes a database that this process is about to restore pass for its own. */
    void sealAlike(Path staged) {
        try (Sql sql = new Sql(staged)) {
            Objects.requireNonNull(seal).putOn(sql);
        }
    }

    void beforeWrite(Sql writer) {
        Optional.ofNullable(seal).ifPresent(own -> own.renew(writer));
    }

    boolean isInPlace() {
        Seal own = seal;
        return hasItsFiles() && (own == null || own.isWhole());
    }

    /** If it has them and is not in place, its content has been overwritten. */
    boolean hasItsFiles() {
        return identity(folder.database()).equals(database)
                && identity(folder.writeAheadLog()).equals(log);
    }

    /** Saves what the open connection still holds, if that is whole, and says what has happened. */
    Problem rescue(Sql writer) {
        boolean isOverwritten = hasItsFiles();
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

    /** The folder itself is not the first choice, because someone may be in the middle of deleting it. */
    private DataFolder placeForCopy() {
        try {
            folder.refuge().create();
            return folder.refuge();
        } catch (IOException notAllowedThere) {
            return Files.isDirectory(folder.path()) ? folder : DataFolder.temporary();
        }
    }

    /** The next start would apply the old file's log to the new one, and so damage it. */
    private void setLogAside() {
        folder.writeAheadLog()
                .toFile()
                .renameTo(Path.of(folder.stamped("orphan") + "-wal").toFile());
        Path.of(folder.database() + "-shm").toFile().delete();
    }
}
