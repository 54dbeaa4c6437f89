package alley.app.store;

import static java.util.Objects.requireNonNull;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;

/** Makes sure that a file is Alley's database, in the form that this release reads. */
final class Schema {
    /** The number of the newest file in {@code migrations/}. */
    static final int VERSION = 11;

    private static final int APPLICATION_ID = 0x414C4C59;
    private static final int SMALLEST_DATABASE = 512;

    private Schema() {}

    static synchronized void prepare(DataFolder folder, Consumer<Sql> conversion) {
        Path file = folder.database();
        if (!Files.exists(file) || versionOf(file) < VERSION) {
            try (DataFolder.Held alone = folder.lock("upgrade.lock", true).orElseThrow()) {
                requireNonNull(alone);
                bringUpToDate(folder, conversion);
            } catch (IOException e) {
                throw Problem.ofFile(file, e);
            }
        }
        try (Sql sql = new Sql(file)) {
            if (!sql.texts("PRAGMA journal_mode").equals(List.of("wal"))) {
                // The switch rewrites the header, and a damaged file must stay as it is.
                verify(file, sql);
                sql.texts("PRAGMA journal_mode = WAL");
            }
        }
    }

    /** Looks again under the lock, because another process may have done the work meanwhile. */
    private static void bringUpToDate(DataFolder folder, Consumer<Sql> conversion) throws IOException {
        Path file = folder.database();
        if (!Files.exists(file)) {
            // Built under another name, so that a half-made or empty alley.db always means damage.
            Path fresh = folder.path().resolve("new.db");
            Files.deleteIfExists(folder.path().resolve("new.db-journal"));
            Files.write(fresh, new byte[0]);
            Migrations.run(fresh, VERSION, conversion);
            setAside(folder, "orphan");
            Files.move(fresh, file, StandardCopyOption.ATOMIC_MOVE);
        } else if (versionOf(file) < VERSION) {
            Backups.copy(file, folder.stamped("before-upgrade"));
            Migrations.run(file, VERSION, conversion);
        }
    }

    /** Renames the database with its log, which would otherwise be applied to the next file of that name. */
    static Path setAside(DataFolder folder, String purpose) throws IOException {
        Path aside = folder.stamped(purpose);
        for (String ending : List.of("-shm", "-wal", "-journal", "")) {
            Path part = Path.of(folder.database() + ending);
            if (Files.exists(part)) {
                Files.move(part, Path.of(aside + ending));
            }
        }
        return aside;
    }

    /** The file's version, which is no newer than this release's. */
    static int versionOf(Path file) {
        // SQLite reads the missing end of a last page as zeros, and every page size is a multiple of the smallest.
        long length = file.toFile().length();
        if (length == 0 || length % SMALLEST_DATABASE != 0) {
            throw new Problem(ErrorCode.STORE_DAMAGED, "store.damaged", file);
        }
        try (Sql sql = new Sql(file)) {
            if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
                throw new Problem(ErrorCode.STORE_NOT_OURS, "store.not-ours", file);
            }
            long version = sql.number("PRAGMA user_version");
            if (version > VERSION) {
                throw new Problem(ErrorCode.STORE_NEWER, "store.newer", file);
            }
            return (int) version;
        }
    }

    static void verify(Path file, Sql sql) {
        if (!sql.texts("PRAGMA quick_check(1)").equals(List.of("ok"))) {
            throw new Problem(ErrorCode.STORE_DAMAGED, "store.damaged", file);
        }
    }
}
