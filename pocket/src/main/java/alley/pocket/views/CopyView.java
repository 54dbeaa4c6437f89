package alley.pocket.views;

import alley.pocket.book.Book;
import alley.pocket.book.Copies;
import alley.scoresheet.Words;
import java.util.List;

/**
 * The screen for exporting and importing games.
 *
 * @param needsName whether the owner has games but no name yet, which an export requires
 */
public record CopyView(String status, boolean hasGames, boolean needsName, List<String> names) {
    public static CopyView of(Book book, Copies copies, Words words) {
        List<String> names = book.names();
        int uncopied = copies.uncopied().size();
        String upToDate = names.isEmpty() ? "pocket.nothing-to-copy" : "pocket.all-copied";
        String status = words.text(uncopied > 0 ? "pocket.uncopied" : upToDate, uncopied);
        return new CopyView(status, !names.isEmpty(), names.contains(""), names);
    }
}
