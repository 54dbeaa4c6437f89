package alley.pocket.views;

import alley.pocket.book.GameSearch;
import alley.pocket.book.ScoreBook;
import alley.pocket.book.ScorecardLine;
import alley.scoresheet.Translations;
import alley.scoresheet.details.DetailField;
import java.util.List;

/** The form that filters games by date and details. */
public record GameFilterForm(String from, String to, List<DetailField> fields, boolean isOpen) {
    static GameFilterForm of(GameSearch search, List<ScorecardLine> lines, Translations words) {
        List<DetailField> fields = DetailField.toNarrow(search.details(), ScoreBook.known(lines), words);
        return new GameFilterForm(search.asked().text("from"), search.asked().text("to"), fields, search.isNarrowed());
    }
}
