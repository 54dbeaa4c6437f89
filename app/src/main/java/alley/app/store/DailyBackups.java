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
import java.time.LocalDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Makes backups while things change, at most one an hour, and keeps the latest few and the last of each recent day. None is
 * written over, because the newer one may be of a mistake.
 */
public final class DailyBackups {
    public static final int DAYS_KEPT = 7;
    private static final int LATEST_KEPT = 4;
    private static final Duration FRESH = Duration.ofHours(1);
    /** A copy that has failed may have filled the disk, which a ball must not find every few seconds. */
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(15);

    private final Store store;
    private final Clock clock;
    private long writesNoted;
    private Instant tried = Instant.EPOCH;

    public DailyBackups(Store store, Clock clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Makes one if something has changed and the latest is an hour old. */
    public synchronized void follow() {
        if (isDue() && !isWithinTheLast(AFTER_A_FAILURE, tried) && !isLatestFresh()) {
            tried = clock.instant();
            update();
        }
    }

    /** Makes one if something has changed since the latest. */
    public synchronized void update() {
        if (!isDue()) {
            return;
        }
        Path copy =
                store.folder().backups().resolve(Backups.newName(store.folder(), "alley", LocalDateTime.now(clock)));
        store.alone("backup", () -> {
            try {
                Backups.copy(store.folder().database(), copy);
                Files.setLastModifiedTime(copy, FileTime.from(clock.instant()));
                return Files.deleteIfExists(due());
            } catch (IOException e) {
                throw Problem.ofFile(copy, e);
            }
        });
        prune();
    }

    /** The note is a file, so that a later process makes the backup that this one put off or was killed before. */
    private boolean isDue() {
        store.refuseIfGone();
        long writes = store.writes();
        if (writes != writesNoted) {
            try {
                Files.createDirectories(store.folder().backups());
                Files.write(due(), new byte[0]);
            } catch (IOException e) {
                throw Problem.ofFile(due(), e);
            }
            writesNoted = writes;
        }
        return Files.exists(due());
    }

    private Path due() {
        return store.folder().backups().resolve("changed");
    }

    private boolean isLatestFresh() {
        List<Backups.Kept> daily = daily();
        return !daily.isEmpty() && isWithinTheLast(FRESH, daily.get(0).made());
    }

    /** A time in the future is from a clock that has since been corrected, and must put no backup off. */
    private boolean isWithinTheLast(Duration span, Instant time) {
        Duration age = Duration.between(time, clock.instant());
        return !age.isNegative() && age.compareTo(span) < 0;
    }

    private List<Backups.Kept> daily() {
        return Backups.kept(store.folder()).stream()
                .filter(Backups.Kept::isDaily)
                .toList();
    }

    private void prune() {
        Set<LocalDate> days = new HashSet<>();
        int newer = 0;
        for (Backups.Kept kept : daily()) {
            boolean endsARecentDay =
                    days.add(LocalDate.ofInstant(kept.made(), clock.getZone())) && days.size() <= DAYS_KEPT;
            if (!endsARecentDay && newer >= LATEST_KEPT) {
                kept.file().toFile().delete();
            }
            newer++;
        }
    }
}
