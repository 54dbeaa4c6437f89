package alley.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import alley.app.Alley;
import alley.app.formats.Formats;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BackupSchedulerTest {
    @TempDir
    Path data;

    private void use(String at, boolean changes) {
        try (Alley alley = Alley.open(
                DataFolder.of(data),
                Formats.MODULES,
                Clock.fixed(Instant.parse("2026-03-" + at + ":00Z"), ZoneOffset.UTC),
                () -> {})) {
            if (changes) {
                alley.house().setLanes(alley.house().lanes() + 1);
            }
        }
    }

    private List<String> made() {
        return Backups.kept(DataFolder.of(data)).stream()
                .map(kept -> kept.made().toString().substring(8, 16))
                .toList();
    }

    @Test
    void oneIsMadeForEachDayWithAChangeAndAWeeksAreKept() {
        use("01T18:00", true);
        use("02T18:00", false);
        assertThat(made()).containsExactly("01T18:00");
        IntStream.rangeClosed(11, 18).forEach(day -> use(day + "T19:00", true));
        assertThat(made()).hasSize(7).startsWith("18T19:00").endsWith("12T19:00");
        assertThat(lanesIn(6)).isEqualTo(4 + 1 + 2);
    }

    @Test
    void aChangeSoonAfterABackupIsInTheNext() {
        use("01T18:00", true);
        use("01T18:30", true);
        assertThat(made()).containsExactly("01T18:00");
        use("02T09:00", false);
        assertThat(made()).containsExactly("02T09:00", "01T18:00");
        assertThat(lanesIn(0)).isEqualTo(6);
    }

    @Test
    void theLatestFewOutliveALostDatabase() throws IOException {
        IntStream.rangeClosed(10, 19).forEach(hour -> use("01T" + hour + ":00", true));
        Files.delete(data.resolve("alley.db"));
        use("01T21:00", true);
        assertThat(made()).containsExactly("01T21:00", "01T19:00", "01T18:00", "01T17:00");
        assertThat(lanesIn(1)).isEqualTo(14);
    }

    @Test
    void backupsDatedByAClockThatWasAheadNeverPushOutLaterOnes() {
        IntStream.rangeClosed(21, 28).forEach(day -> use(day + "T12:00", true));
        IntStream.rangeClosed(10, 14).forEach(hour -> use("01T" + hour + ":00", true));
        use("02T10:00", true);
        assertThat(made()).startsWith("02T10:00", "01T14:00", "01T13:00", "01T12:00", "28T12:00");

        IntStream.rangeClosed(3, 7).forEach(day -> use("0" + day + "T10:00", true));
        assertThat(made()).hasSize(7).startsWith("07T10:00").endsWith("01T14:00");
    }

    @Test
    void aBackupDatedAheadDoesNotPutOffTheNext() {
        use("01T18:50", true);
        use("01T18:00", true);
        use("01T18:30", true);
        assertThat(made()).containsExactly("01T18:00", "01T18:50");
    }

    @Test
    void aClockThatFallsFarBehindLosesNoRecentDay() {
        IntStream.rangeClosed(21, 25).forEach(day -> use(day + "T12:00", true));
        use("01T10:00", true);
        assertThat(made()).containsExactly("01T10:00", "25T12:00", "24T12:00", "23T12:00", "22T12:00", "21T12:00");
    }

    @Test
    void backupsWithNoNumberInTheirNamesComeAfterAllOthersByDate() throws IOException {
        Files.createDirectories(data.resolve("backups"));
        for (String day : List.of("27", "28")) {
            Path old = Files.createFile(data.resolve("backups/alley-202603" + day + "-120000-000.db"));
            Files.setLastModifiedTime(old, FileTime.from(Instant.parse("2026-03-" + day + "T12:00:00Z")));
        }
        use("01T10:00", true);
        assertThat(made()).containsExactly("01T10:00", "28T12:00", "27T12:00");
    }

    private int lanesIn(int backup) {
        Restore.into(
                DataFolder.of(data),
                Backups.kept(DataFolder.of(data)).get(backup).file());
        try (Alley alley = Alley.open(DataFolder.of(data), Formats.MODULES)) {
            return alley.house().lanes();
        }
    }
}
