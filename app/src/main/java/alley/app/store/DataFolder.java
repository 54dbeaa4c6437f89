package alley.app.store;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that holds all that Alley stores. */
public record DataFolder(Path path) {
    /** A lock on the folder, which the system releases when the process ends, however it ends. */
    public interface Held extends AutoCloseable {
        @Override
        void close();
    }

    /** The folder that was asked for, or else {@code ALLEY_DATA}, or else the system's usual one. */
    public static DataFolder of(@Nullable Path asked) {
        Path path = asked != null ? asked : variable("ALLEY_DATA").orElseGet(DataFolder::usual);
        refuseIfShared(path);
        return new DataFolder(path.toAbsolutePath().normalize());
    }

    /** A Windows UNC path is on another computer, where SQLite's write-ahead log can't work. */
    static void refuseIfShared(Path path) {
        if (path.toString().startsWith("\\\\")
                || path.toAbsolutePath().toString().startsWith("\\\\")) {
            throw new Problem(ErrorCode.STORE_UNUSABLE, "store.shared-folder", path);
        }
    }

    /** A new folder among the system's temporary files. */
    public static DataFolder temporary() {
        try {
            return new DataFolder(Files.createTempDirectory("alley-"));
        } catch (IOException e) {
            throw Problem.ofFile(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    /** Deletes the folder and all that is in it, as far as the system allows. */
    public void delete() {
        try (Stream<Path> files = Files.walk(path)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException e) {
            throw Problem.ofFile(path, e);
        }
    }

    private static Path usual() {
        String system = System.getProperty("os.name");
        Path home = variable("HOME").orElse(Path.of(System.getProperty("user.home")));
        if (system.startsWith("Windows")) {
            return variable("APPDATA").orElse(home).resolve("Alley");
        }
        return system.startsWith("Mac")
                ? home.resolve("Library/Application Support/Alley")
                : variable("XDG_DATA_HOME").orElse(home.resolve(".local/share")).resolve("alley");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }

    public Path database() {
        return path.resolve("alley.db");
    }

    Path writeAheadLog() {
        return path.resolve("alley.db-wal");
    }

    /** Makes the folder, for its owner alone, because it holds keys. */
    void create() throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new Problem(ErrorCode.STORE_UNUSABLE, "store.not-a-folder", path);
        }
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
            keepPrivate(path, "rwx------");
        }
    }

    /** The content of a small private file, which is made on first use. */
    public String secret(String name, Supplier<String> make) {
        Path file = path.resolve(name);
        try {
            if (!Files.exists(file) || Files.readString(file).isBlank()) {
                Files.write(file, new byte[0]);
                keepPrivate(file, "rw-------");
                Files.writeString(file, make.get() + "\n", StandardOpenOption.SYNC);
            }
            return Files.readString(file).strip();
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        }
    }

    private static void keepPrivate(Path file, String permissions) {
        try {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        } catch (UnsupportedOperationException | IOException noPermissionsHere) {
            // Windows and memory sticks have no such permissions.
        }
    }

    /** Where a lost database is rescued to. It is beside this folder, so that the next server finds it. */
    DataFolder refuge() {
        return new DataFolder(Path.of(path + "-rescued"));
    }

    /** The folder for the server's uploads and downloads while they are under way. */
    public Path transfers() {
        return path.resolve("transfers");
    }

    /** Clears away what a killed server left. Only the holder of the server's lock may. */
    public void clearTransfers() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Files.createDirectories(transfers()))) {
            files.forEach(file -> new DataFolder(file).delete());
        } catch (IOException e) {
            throw Problem.ofFile(transfers(), e);
        }
    }

    /** A new name in the folder for a copy of the database. */
    Path stamped(String purpose) {
        return path.resolve(Backups.newName(this, purpose));
    }

    /** Takes the lock that only one server, or one restore, can have. It is empty if another has it. */
    public Optional<Held> tryServerLock() {
        return lock("server.lock", false);
    }

    Optional<Held> lock(String name, boolean wait) {
        try {
            create();
            FileChannel channel =
                    FileChannel.open(path.resolve(name), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (acquire(channel, wait)) {
                return Optional.of(() -> release(channel));
            }
            release(channel);
            return Optional.empty();
        } catch (IOException e) {
            throw Problem.ofFile(path, e);
        }
    }

    private static boolean acquire(FileChannel channel, boolean wait) throws IOException {
        try {
            return (wait ? channel.lock() : channel.tryLock()) != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static void release(FileChannel channel) {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The folder of the daily backups. */
    public Path backups() {
        return path.resolve("backups");
    }
}
