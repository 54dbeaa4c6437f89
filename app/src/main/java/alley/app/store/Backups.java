package alley.app.store;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Copies of the database. None is written over. */
public final class Backups {
    /** A copy in the data folder: a day's, or one that was made before a deletion, a restore or an upgrade, or rescued. */
    public record Kept(Path file, Instant made) {
        public String name() {
            return String.valueOf(file.getFileName());
        }

        /** The first words of its name, such as {@code before-restore}. */
        public String purpose() {
            return name().replaceFirst("-[-0-9]+\\.db$", "");
        }

        /** Its place in the order in which the copies were made. Releases up to 1.1.0 gave none, which counts as 0. */
        long serial() {
            Matcher numbered = NUMBERED.matcher(name());
            return numbered.matches() ? Long.parseLong(numbered.group(1)) : 0;
        }

        public boolean isDaily() {
            return purpose().equals("alley");
        }
    }

    /** Long enough for a league that meets every other week. */
    private static final Duration RESCUE_OFFERED = Duration.ofDays(15);

    private static final Pattern NUMBERED = Pattern.compile(".*-[0-9]{8}-[0-9]{6}-[0-9]{3}-([0-9]{1,15})\\.db");
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS");

    private Backups() {}

    /**
     * A name such as {@code before-restore-20250301-193000-000-17.db}. The last number is higher than that of any kept copy,
     * because a clock that was wrong would put the copies in the wrong order.
     */
    static String newName(DataFolder folder, String purpose, LocalDateTime time) {
        List<Kept> kept = kept(folder);
        long serial = kept.isEmpty() ? 1 : kept.get(0).serial() + 1;
        return purpose + "-" + STAMP.format(time) + "-" + serial + ".db";
    }

    /** The same, at the time of the system's clock. */
    static String newName(DataFolder folder, String purpose) {
        return newName(folder, purpose, LocalDateTime.now(ZoneId.systemDefault()));
    }

    /** A database that was rescued lately, unless something has been restored since. */
    public static Optional<Kept> rescued(DataFolder folder, Instant now) {
        Instant restored = Instant.ofEpochMilli(restoreNote(folder).toFile().lastModified());
        return kept(folder).stream()
                .filter(kept -> kept.purpose().equals("rescued"))
                .filter(kept -> kept.made().isAfter(restored) && kept.made().isAfter(now.minus(RESCUE_OFFERED)))
                .findFirst();
    }

    static void noteRestore(DataFolder folder) {
        try {
            Files.writeString(restoreNote(folder), "");
            Files.setLastModifiedTime(restoreNote(folder), FileTime.from(Instant.now()));
        } catch (IOException unwritten) {
            // The restore is done, and must not be reported as failed. The offer only stands for longer.
        }
    }

    /** Once a restore is taken back, a rescued database is offered again. */
    public static void noteUndoneRestore(DataFolder folder) {
        restoreNote(folder).toFile().delete();
    }

    private static Path restoreNote(DataFolder folder) {
        return folder.path().resolve("restored");
    }

    /** The copy that was made last comes first, whatever the clock said. */
    public static List<Kept> kept(DataFolder folder) {
        List<Kept> kept = new ArrayList<>();
        Map.of(
                        folder.backups(),
                        "alley",
                        folder.path(),
                        "(before-deletion|before-restore|before-upgrade|rescued)",
                        folder.refuge().path(),
                        "rescued")
                .forEach((place, purpose) -> {
                    for (File file : Objects.requireNonNullElse(place.toFile().listFiles(), new File[0])) {
                        if (file.getName().matches(purpose + "-[-0-9]+\\.db")) {
                            kept.add(new Kept(file.toPath(), Instant.ofEpochMilli(file.lastModified())));
                        }
                    }
                });
        kept.sort(
                Comparator.comparingLong(Kept::serial).thenComparing(Kept::made).reversed());
        return kept;
    }

    /** The copy is kept apart from the hourly ones, which would push it out the same evening. */
    public static void beforeDeletion(Store store) {
        store.refuseIfGone();
        copy(store.folder().database(), store.folder().stamped("before-deletion"));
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

    static void copy(Path database, Path target) {
        try (Sql sql = new Sql(database)) {
            copy(sql, target);
        }
    }

    static void copy(Sql sql, Path target) {
        PartFiles.deleteAbandonedBeside(target);
        Path part = PartFiles.of(target);
        // Ctrl-C runs no finally block.
        part.toFile().deleteOnExit();
        try {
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
            try (Sql copy = new Sql(part)) {
                Seal.removeFrom(copy);
            }
        } catch (Problem problem) {
            // It is the copy's disk that has no room, which may not be the database's.
            throw problem.code() == ErrorCode.DISK_FULL || problem.code() == ErrorCode.DISK_FAILED
                    ? problem.withFacts(target)
                    : problem;
        }
    }

    static void verify(Path file) {
        Schema.versionOf(file);
        try (Sql sql = new Sql(file)) {
            Schema.verify(file, sql);
        }
    }
}
