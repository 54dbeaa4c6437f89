package alley.app.store;

import alley.app.text.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The files through which a second start of Alley finds the server that uses a data folder, and signs a browser in.
 * Other users of the machine can see a command line, so that browser gets a key that works once, never the host key.
 */
public record RunningServer(DataFolder folder) {
    private static final String ADDRESS = "server.address";
    private static final String ONE_TIME_KEY = "one-time.key";

    public void publishAddress(String address) {
        replace(ADDRESS, address);
    }

    /** Returns the server's address, or empty while it starts or stops. Ask only while the server lock is taken. */
    public Optional<String> address() {
        return read(ADDRESS);
    }

    public void leaveOneTimeKey(String key) {
        replace(ONE_TIME_KEY, key);
    }

    /** Returns whether a key was left that matches, and deletes that key. */
    public boolean useOneTimeKey(Predicate<String> matches) {
        return read(ONE_TIME_KEY).filter(matches).isPresent() && delete(ONE_TIME_KEY);
    }

    /** Deletes both files. The caller must hold the server lock. */
    public void forget() {
        delete(ADDRESS);
        delete(ONE_TIME_KEY);
    }

    private void replace(String name, String text) {
        delete(name);
        folder.secret(name, () -> text);
    }

    private boolean delete(String name) {
        return folder.path().resolve(name).toFile().delete();
    }

    private Optional<String> read(String name) {
        Path file = folder.path().resolve(name);
        try {
            return Optional.of(Files.readString(file).strip()).filter(text -> !text.isEmpty());
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        }
    }
}
