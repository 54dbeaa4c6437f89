package alley.app.store;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.sqlite.SQLiteJDBCLoader;

/** Loads SQLite's native library and deletes the unpacked file, which a killed process would leave behind. */
final class NativeLibrary {
    private static final String FOLDER = "org.sqlite.tmpdir";

    private static boolean loaded;

    private NativeLibrary() {}

    static synchronized void load() {
        if (loaded) {
            return;
        }
        String temp = System.getProperty(FOLDER, System.getProperty("java.io.tmpdir"));
        try {
            File own = Files.createTempDirectory(Path.of(temp), "alley").toFile();
            own.deleteOnExit();
            System.setProperty(FOLDER, own.toString());
            try {
                loaded = SQLiteJDBCLoader.initialize();
            } finally {
                // A loaded library needs no file. Windows refuses the deletion, which is harmless.
                for (File file : Objects.requireNonNullElse(own.listFiles(), new File[0])) {
                    file.delete();
                }
                own.delete();
                System.setProperty(FOLDER, temp);
            }
        } catch (Exception e) {
            throw new Problem(ErrorCode.STORE_UNUSABLE, "store.no-library", temp);
        }
    }
}
