package alley.pocket.views;

import alley.pocket.book.Book;
import alley.pocket.book.Line;
import alley.pocket.book.Search;
import alley.scoresheet.Words;
import alley.scoresheet.details.DetailField;
import java.util.List;

/** The form that filters games by date and details. */
public record Narrowing(String from, String to, List<DetailField> fields, boolean isOpen) {
    static Narrowing of(Search search, List<Line> lines, Words words) {
        return new Narrowing(
                search.asked().text("from"),
                search.asked().text("to"),
                DetailField.toNarrow(search.details(), Book.known(lines), words),
                search.isNarrowed());
    }
}
