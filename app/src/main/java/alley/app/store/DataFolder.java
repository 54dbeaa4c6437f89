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

/** The folder that holds the database, its backups and everything else that Alley stores. */
public record DataFolder(Path path) {
    /** A file lock in the data folder. The operating system releases the lock even if the process is killed. */
    public interface FolderLock extends AutoCloseable {
        @Override
        void close();
    }

    /** Returns the given folder, or else {@code ALLEY_DATA}, or else the operating system's default location. */
    public static DataFolder of(@Nullable Path asked) {
        Path path = asked != null ? asked : variable("ALLEY_DATA").orElseGet(DataFolder::usual);
        refuseIfShared(path);
        return new DataFolder(path.toAbsolutePath().normalize());
    }

    /** Refuses a Windows network (UNC) path, because SQLite's write-ahead log does not work over a network. */
    static void refuseIfShared(Path path) {
        if (path.toString().startsWith("\\\\")
                || path.toAbsolutePath().toString().startsWith("\\\\")) {
            throw new Problem(ErrorCode.STORE_UNUSABLE, "store.shared-folder", path);
        }
    }

    public static DataFolder temporary() {
        try {
            return new DataFolder(Files.createTempDirectory("alley-"));
        } catch (IOException e) {
            throw Problem.ofFile(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    /** Deletes the folder and its contents, skipping any file that cannot be deleted. */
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

    /** Creates the folder with access for its owner only, because the folder holds secret keys. */
    void create() throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new Problem(ErrorCode.STORE_UNUSABLE, "store.not-a-folder", path);
        }
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
            keepPrivate(path, "rwx------");
        }
    }

    /** Reads a secret from an owner-only file, and generates the file on first use. */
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
            // Windows and memory sticks have no POSIX permissions.
        }
    }

    /** Returns the sibling folder that receives a rescued database, where the next server will look for it. */
    DataFolder rescueFolder() {
        return new DataFolder(Path.of(path + "-rescued"));
    }

    /** Returns the folder for uploads and downloads that are in progress. */
    public Path transfers() {
        return path.resolve("transfers");
    }

    /** Deletes the transfers that a killed server left behind. The caller must hold the server lock. */
    public void clearTransfers() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Files.createDirectories(transfers()))) {
            files.forEach(file -> new DataFolder(file).delete());
        } catch (IOException e) {
            throw Problem.ofFile(transfers(), e);
        }
    }

    Path newBackupPath(String purpose) {
        return path.resolve(Backups.newName(this, purpose));
    }

    /** Takes the lock that admits only one server or restore at a time. Returns empty if the lock is taken. */
    public Optional<FolderLock> tryServerLock() {
        Optional<FolderLock> lock = lock("server.lock", false);
        if (lock.isPresent()) {
            // A server that was killed has left its address behind.
            new RunningServer(this).forget();
        }
        return lock;
    }

    Optional<FolderLock> lock(String name, boolean wait) {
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

    /** Returns the folder that {@link BackupScheduler} writes to. */
    public Path backups() {
        return path.resolve("backups");
    }
}
