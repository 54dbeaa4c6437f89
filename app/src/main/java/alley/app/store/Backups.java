package alley.app.store;

import static java.util.Objects.requireNonNull;

import alley.app.text.Problem;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;

/** Copies of the database, made and put back while nothing is overwritten. */
public final class Backups {
    private Backups() {}

    /** Writes a whole, consistent copy to a new file, even while balls are being entered. */
    public static void backUp(DataFolder folder, Path target) {
        if (!Files.exists(folder.database())) {
            throw new Problem("backup.nothing-stored", folder.path());
        }
        if (Files.exists(target)) {
            throw new Problem("backup.exists", target);
        }
        verify(folder.database());
        copy(folder.database(), target.toAbsolutePath());
    }

    static void copy(Path database, Path target) {
        Path part = Path.of(target + "." + ProcessHandle.current().pid() + ".part");
        // Ctrl-C runs no finally block.
        part.toFile().deleteOnExit();
        try (Sql sql = new Sql(database)) {
            Files.write(part, new byte[0]);
            vacuum(sql, part, target);
            try (FileChannel written = FileChannel.open(part, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(part, target);
        } catch (IOException e) {
            throw Problem.ofFile(target, e);
        } finally {
            part.toFile().delete();
        }
    }

    private static void vacuum(Sql sql, Path part, Path target) {
        try {
            sql.run("VACUUM INTO ?", part.toString());
        } catch (Problem problem) {
            // It is the copy's disk that has no room, which may not be the database's.
            throw Set.of("store.disk-full", "store.disk-failed").contains(problem.key())
                    ? new Problem(problem.key(), target)
                    : problem;
        }
    }

    /** Replaces the database with a backup, and returns where the one it replaces is kept, if there was one. */
    public static Optional<Path> restore(DataFolder folder, Path backup) {
        if (!Files.isRegularFile(backup)) {
            throw new Problem("common.no-such-file", backup);
        }
        try (DataFolder.Held alone = folder.tryServerLock().orElseThrow(() -> new Problem("restore.while-serving"))) {
            requireNonNull(alone);
            check(backup);
            return replace(folder, backup.toAbsolutePath());
        } catch (IOException e) {
            throw Problem.ofFile(folder.path(), e);
        }
    }

    private static void check(Path backup) {
        try {
            verify(backup);
        } catch (Problem problem) {
            throw isBeyondUse(problem) ? new Problem("restore.not-a-backup", backup) : problem;
        }
    }

    private static Optional<Path> replace(DataFolder folder, Path backup) throws IOException {
        Path database = folder.database();
        boolean existed = Files.exists(database);
        if (existed && isSound(database)) {
            Path kept = folder.stamped("before-restore");
            copy(database, kept);
            // Through SQLite, because a command such as alley play may have the file open.
            try (Sql sql = new Sql(database)) {
                sql.restoreFrom(backup);
            }
            return Optional.of(kept);
        }
        Path fresh = folder.stamped("restoring");
        copy(backup, fresh);
        Path kept = Schema.setAside(folder, "before-restore");
        Files.move(fresh, database, StandardCopyOption.ATOMIC_MOVE);
        return existed ? Optional.of(kept) : Optional.empty();
    }

    private static boolean isSound(Path database) {
        try {
            verify(database);
            return true;
        } catch (Problem problem) {
            if (isBeyondUse(problem) || problem.key().equals("store.newer")) {
                return false;
            }
            throw problem;
        }
    }

    private static boolean isBeyondUse(Problem problem) {
        return problem.key().equals("store.damaged") || problem.key().equals("store.not-ours");
    }

    private static void verify(Path file) {
        Schema.versionOf(file);
        try (Sql sql = new Sql(file)) {
            Schema.verify(file, sql);
        }
    }
}
