package alley.app.store;

import java.io.File;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A copy of the database is written as {@code NAME.PID.part}, and gets its own name only when it is whole. The process id
 * tells a part that a kill left behind from a part that is still being written.
 */
final class PartFiles {
    private static final Pattern PART = Pattern.compile("(.+)\\.([0-9]{1,18})\\.part(-journal|-wal|-shm)?");

    private PartFiles() {}

    static Path of(Path target) {
        return Path.of(target + "." + ProcessHandle.current().pid() + ".part");
    }

    /** Deletes the abandoned parts of this file, and of any database in its folder. Other programs' parts stay. */
    static void deleteAbandonedBeside(Path target) {
        deleteAbandoned(target.resolveSibling("."), String.valueOf(target.getFileName()));
    }

    /** Deletes the abandoned parts of any database in a folder. */
    static void deleteAbandonedIn(Path folder) {
        deleteAbandoned(folder, "");
    }

    private static void deleteAbandoned(Path folder, String targetName) {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            Matcher part = PART.matcher(file.getName());
            boolean isOurs = part.matches()
                    && (part.group(1).endsWith(".db") || part.group(1).equals(targetName));
            if (isOurs && isAbandoned(file, Long.parseLong(part.group(2)))) {
                file.delete();
            }
        }
    }

    private static boolean isAbandoned(File part, long processId) {
        Optional<ProcessHandle> process = ProcessHandle.of(processId);
        if (process.isEmpty()) {
            return true;
        }
        // Process ids are used again, and in a container Alley has the same id every time.
        Instant started = process.get().info().startInstant().orElse(Instant.MIN);
        return started.isAfter(Instant.ofEpochMilli(part.lastModified()));
    }
}
