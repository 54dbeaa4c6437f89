package alley.app;

import alley.app.formats.Formats;
import alley.app.store.DataFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Temporary folders for property tests, which JUnit's own don't reach, and empty databases. */
public final class Scratch {
    private static final byte[] EMPTY = emptyDatabase();

    private Scratch() {}

    /** A data folder, with an empty database if it had none. Copying one is quicker than running every migration. */
    public static DataFolder data(Path path) {
        DataFolder folder = DataFolder.of(path);
        try {
            if (!Files.exists(folder.database())) {
                Files.createDirectories(path);
                Files.write(folder.database(), EMPTY);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return folder;
    }

    private static byte[] emptyDatabase() {
        DataFolder folder = DataFolder.of(folder());
        Alley.open(folder, Formats.MODULES).close();
        try {
            return Files.readAllBytes(folder.database());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            delete(folder.path());
        }
    }

    public static Path folder() {
        try {
            return Files.createTempDirectory("alley-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
