package alley.pocket.views;

import alley.pocket.book.PocketBackups;
import alley.pocket.book.ScoreBook;
import alley.scoresheet.Translations;
import java.util.List;

/**
 * The screen for exporting and importing games.
 *
 * @param needsName whether the owner has games but no name yet, which an export requires
 */
public record BackupScreenView(String status, boolean hasGames, boolean needsName, List<String> names) {
    public static BackupScreenView of(ScoreBook book, PocketBackups backups, Translations words) {
        List<String> names = book.names();
        int uncopied = backups.uncopied().size();
        String upToDate = names.isEmpty() ? "pocket.nothing-to-copy" : "pocket.all-copied";
        String status = words.text(uncopied > 0 ? "pocket.uncopied" : upToDate, uncopied);
        return new BackupScreenView(status, !names.isEmpty(), names.contains(""), names);
    }
}
