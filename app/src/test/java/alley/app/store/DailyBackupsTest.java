package alley.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyBackupsTest {
    @TempDir
    Path data;

    private void use(String at, boolean changes) {
        try (Alley alley = Alley.open(
                DataFolder.of(data), Clock.fixed(Instant.parse("2026-03-" + at + ":00Z"), ZoneOffset.UTC), () -> {})) {
            if (changes) {
                alley.house().setLanes(alley.house().lanes() + 1);
            }
        }
    }

    private List<String> made() {
        return Backups.kept(DataFolder.of(data)).stream()
                .map(kept -> kept.name() + " " + kept.made().toString().substring(11, 16))
                .toList();
    }

    @Test
    void oneIsMadeForEachDayWithAChangeAndAWeeksAreKept() {
        use("01T18:00", true);
        use("01T18:30", true);
        use("02T18:00", false);
        assertThat(made()).containsExactly("alley-2026-03-01.db 18:00");
        use("01T21:00", true);
        assertThat(made()).containsExactly("alley-2026-03-01.db 21:00");
        IntStream.rangeClosed(11, 18).forEach(day -> use(day + "T19:00", true));
        assertThat(made()).hasSize(7).startsWith("alley-2026-03-18.db 19:00").endsWith("alley-2026-03-12.db 19:00");
        Backups.restore(DataFolder.of(data), data.resolve("backups/alley-2026-03-12.db"));
        try (Alley alley = Alley.open(DataFolder.of(data))) {
            assertThat(alley.house().lanes()).isEqualTo(4 + 3 + 2);
        }
    }
}
