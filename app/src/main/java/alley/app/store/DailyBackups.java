package alley.app.store;

import alley.app.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;

/** Makes a backup for each day on which something changed, and keeps the latest few. */
public final class DailyBackups {
    public static final int KEPT = 7;
    private static final Duration FRESH = Duration.ofHours(1);

    private final Store store;
    private final Clock clock;
    private long writesCopied;

    public DailyBackups(Store store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Brings today's up to date, unless it is less than an hour old. */
    public synchronized void follow() {
        Instant made = Instant.ofEpochMilli(today().toFile().lastModified());
        if (Duration.between(made, clock.instant()).abs().compareTo(FRESH) > 0) {
            update();
        }
    }

    /** Brings today's up to date, if this process has changed anything since it last did. */
    public synchronized void update() {
        long writes = store.writes();
        if (writes == writesCopied) {
            return;
        }
        store.refuseIfGone();
        Path today = today();
        try {
            Files.createDirectories(store.folder().backups());
            store.alone("backup", () -> {
                Backups.replaceWithCopy(store.folder(), today);
                return today;
            });
            Files.setLastModifiedTime(today, FileTime.from(clock.instant()));
        } catch (IOException e) {
            throw Problem.ofFile(today, e);
        }
        writesCopied = writes;
        // After the clock was set back, today's is not the latest.
        Backups.kept(store.folder()).stream()
                .filter(kept -> kept.isDaily() && !kept.file().equals(today))
                .skip(KEPT - 1)
                .forEach(old -> old.file().toFile().delete());
    }

    private Path today() {
        return store.folder().backups().resolve("alley-" + LocalDate.now(clock) + ".db");
    }
}
