package alley.app.store;

import static java.util.Objects.requireNonNull;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Replaces the database with a backup, and keeps a copy of the replaced database. */
public final class Restore {
    private Restore() {}

    /** Restores a backup while no server runs, and returns the copy of the replaced database, if there was any. */
    public static Optional<Path> into(DataFolder folder, Path backup) {
        if (!Files.isRegularFile(backup)) {
            throw new Problem(ErrorCode.NO_SUCH_FILE, "common.no-such-file", backup);
        }
        try (DataFolder.FolderLock alone =
                folder.tryServerLock().orElseThrow(() -> new Problem("restore.while-serving"))) {
            requireNonNull(alone);
            check(backup);
            return replace(folder, backup.toAbsolutePath());
        } catch (IOException e) {
            throw Problem.ofFile(folder.path(), e);
        }
    }

    /** Copies a backup into a staging folder and upgrades the copy. The caller deletes the staging folder. */
    static void stage(Path backup, DataFolder staging, Consumer<Sql> conversion) {
        check(backup);
        try {
            staging.create();
        } catch (IOException e) {
            throw Problem.ofFile(staging.path(), e);
        }
        Backups.copy(backup, staging.database());
        Schema.prepare(staging, conversion);
        try (Sql sql = new Sql(staging.database())) {
            // The server's caches depend on this revision, so a random value invalidates all of them.
            sql.run(
                    "UPDATE names_revision SET revision = ?",
                    ThreadLocalRandom.current().nextLong(1L << 52));
        }
    }

    private static void check(Path backup) {
        try {
            Backups.verify(backup);
        } catch (Problem problem) {
            throw isDamagedOrForeign(problem)
                    ? new Problem(ErrorCode.NOT_A_BACKUP, "restore.not-a-backup", backup)
                    : problem;
        }
    }

    private static Optional<Path> replace(DataFolder folder, Path backup) throws IOException {
        Path database = folder.database();
        boolean existed = Files.exists(database);
        if (existed && isReadable(database)) {
            // Restore through SQLite, because a command such as "alley play" may have the file open.
            try (Sql sql = new Sql(database)) {
                return Optional.of(intoOpenDatabase(sql, folder, backup));
            }
        }
        Path fresh = folder.newBackupPath("restoring");
        Backups.copy(backup, fresh);
        Path kept = Schema.setAside(folder, "before-restore");
        Files.move(fresh, database, StandardCopyOption.ATOMIC_MOVE);
        Backups.noteRestore(folder);
        return existed ? Optional.of(kept) : Optional.empty();
    }

    /** Restores a backup into an open database, and returns the copy of the database's previous content. */
    static Path intoOpenDatabase(Sql database, DataFolder folder, Path backup) {
        Path kept = folder.newBackupPath("before-restore");
        Backups.copy(database, kept);
        try {
            database.restoreFrom(backup);
        } catch (Problem unchanged) {
            kept.toFile().delete();
            throw unchanged;
        }
        Backups.noteRestore(folder);
        return kept;
    }

    private static boolean isReadable(Path database) {
        try {
            Backups.verify(database);
            return true;
        } catch (Problem problem) {
            if (isDamagedOrForeign(problem) || problem.code() == ErrorCode.STORE_NEWER) {
                return false;
            }
            throw problem;
        }
    }

    private static boolean isDamagedOrForeign(Problem problem) {
        return problem.code() == ErrorCode.STORE_DAMAGED || problem.code() == ErrorCode.STORE_NOT_OURS;
    }
}
