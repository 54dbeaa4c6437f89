package alley.app.store;

import static java.util.Objects.requireNonNull;

import alley.app.text.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** Copies of the database, made and put back while nothing is overwritten. */
public final class Backups {
    /** A copy in the data folder: a day's, or one that was made before a restore or an upgrade, or rescued. */
    public record Kept(Path file, Instant made) {
        public String name() {
            return String.valueOf(file.getFileName());
        }

        /** The first words of its name, such as {@code before-restore}. */
        public String purpose() {
            return name().replaceFirst("-[-0-9]+\\.db$", "");
        }

        public boolean isDaily() {
            return purpose().equals("alley");
        }
    }

    private Backups() {}

    /** The newest first. */
    public static List<Kept> kept(DataFolder folder) {
        List<Kept> kept = new ArrayList<>();
        Map.of(folder.backups(), "alley", folder.path(), "(before-restore|before-upgrade|rescued)")
                .forEach((place, purpose) -> {
                    for (File file : Objects.requireNonNullElse(place.toFile().listFiles(), new File[0])) {
                        if (file.getName().matches(purpose + "-[-0-9]+\\.db")) {
                            kept.add(new Kept(file.toPath(), Instant.ofEpochMilli(file.lastModified())));
                        }
                    }
                });
        kept.sort(Comparator.comparing(Kept::made).reversed());
        return kept;
    }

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

    /** The same over an earlier daily backup, which stays until the new one is whole. A damaged database replaces none. */
    static void replaceWithCopy(DataFolder folder, Path target) {
        try {
            DataFolder.deleteAll(folder.backups(), "*.part{,-journal}");
        } catch (IOException e) {
            throw Problem.ofFile(target, e);
        }
        try (Sql sql = new Sql(folder.database())) {
            copy(sql, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    static void copy(Path database, Path target) {
        try (Sql sql = new Sql(database)) {
            copy(sql, target);
        }
    }

    static void copy(Sql sql, Path target, CopyOption... options) {
        Path part = Path.of(target + "." + ProcessHandle.current().pid() + ".part");
        // Ctrl-C runs no finally block.
        part.toFile().deleteOnExit();
        try {
            Files.write(part, new byte[0]);
            vacuum(sql, part, target);
            try (FileChannel written = FileChannel.open(part, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(part, target, options);
        } catch (IOException e) {
            throw Problem.ofFile(target, e);
        } finally {
            part.toFile().delete();
        }
    }

    private static void vacuum(Sql sql, Path part, Path target) {
        try {
            sql.run("VACUUM INTO ?", part.toString());
            try (Sql copy = new Sql(part)) {
                Seal.removeFrom(copy);
            }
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

    /** A copy of a backup as today's release would have it, in a folder of its own that the caller deletes. */
    static void stage(Path backup, DataFolder staging, Consumer<Sql> conversion) {
        check(backup);
        try {
            staging.create();
        } catch (IOException e) {
            throw Problem.ofFile(staging.path(), e);
        }
        copy(backup, staging.database());
        Schema.prepare(staging, conversion);
        try (Sql sql = new Sql(staging.database())) {
            // All that a server has cached goes by this number, so it must be one that it has never seen.
            sql.run(
                    "UPDATE names_revision SET revision = ?",
                    ThreadLocalRandom.current().nextLong(1L << 52));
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
            } catch (Problem unchanged) {
                Files.delete(kept);
                throw unchanged;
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
