package alley.app.store;

import alley.app.text.Problem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The scorer keys that the host has revoked, each with its replacement. The list is a file beside the database, so that
 * a revocation survives any restore, even of a damaged database.
 */
public record RevokedKeys(DataFolder folder) {
    /** The prefix of the request key of a form that started a series. Resending that form reveals the scorer key. */
    public static final String FORM_REQUEST = "form ";

    /** Matches a series id, the old key and the new key. A line that a full disk cut short has no semicolon. */
    private static final Pattern LINE = Pattern.compile("(\\S+) (\\S+) (\\S+);");

    /** Replaces a series' scorer key within the caller's transaction, and adds the old key to the list. */
    public void revoke(Sql sql, String seriesId, String oldKey, String newKey) {
        String line = "\n" + seriesId + " " + oldKey + " " + newKey + ";";
        try {
            Files.writeString(
                    file(), line, StandardOpenOption.CREATE, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw Problem.ofFile(file(), e);
        }
        replace(sql, seriesId, oldKey, newKey);
    }

    /** Repeats all revocations, in order, in a database that may be older than some of the revocations. */
    void applyTo(Path database) {
        List<String> lines = lines();
        if (lines.isEmpty()) {
            return;
        }
        try (Sql sql = new Sql(database)) {
            for (String line : lines) {
                Matcher revoked = LINE.matcher(line);
                if (revoked.matches()) {
                    replace(sql, revoked.group(1), revoked.group(2), revoked.group(3));
                }
            }
        }
    }

    private static void replace(Sql sql, String seriesId, String oldKey, String newKey) {
        // Checking first needs no write lock, so a read-only command still works on a locked database.
        if (sql.number("SELECT count(*) FROM series WHERE id = ? AND scorer_key = ?", seriesId, oldKey) > 0) {
            String formKeys = FORM_REQUEST + "%";
            sql.run("UPDATE match SET request = NULL WHERE series = ? AND request LIKE ?", seriesId, formKeys);
            sql.run("UPDATE series SET scorer_key = ? WHERE id = ? AND scorer_key = ?", newKey, seriesId, oldKey);
        }
    }

    private List<String> lines() {
        try {
            // ISO 8859-1 can decode any byte, so a damaged line cannot make the other lines unreadable.
            return Files.exists(file()) ? Files.readAllLines(file(), StandardCharsets.ISO_8859_1) : List.of();
        } catch (IOException e) {
            throw Problem.ofFile(file(), e);
        }
    }

    private Path file() {
        return folder.path().resolve("revoked-keys");
    }
}
