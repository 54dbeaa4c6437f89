package alley.pocket.views;

import alley.pocket.book.Book;
import alley.pocket.book.Copies;
import alley.scoresheet.Words;
import java.util.List;

/**
 * The screen from which games leave the phone and come to it.
 *
 * @param needsName whether some games are of an owner who has given none, which a file must have
 */
public record CopyView(String status, boolean hasGames, boolean needsName, List<String> names) {
    public static CopyView of(Book book, Copies copies, Words words) {
        List<String> names = book.names();
        int uncopied = copies.uncopied().size();
        String status = words.text(
                uncopied > 0 ? "pocket.uncopied" : names.isEmpty() ? "pocket.nothing-to-copy" : "pocket.all-copied",
                uncopied);
        return new CopyView(status, !names.isEmpty(), names.contains(""), names);
    }
}
