package alley.app.sheets.grid;

import alley.app.sheets.Cells;
import alley.app.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The top of a sheet, and what Alley made of it, for the user to put right.
 *
 * @param meanings those of the columns that are read
 * @param isRead whether a table was found in it
 * @param isChosen whether the user has said which row is its header or what any column is
 */
public record Glimpse(
        String file, List<Row> top, Header header, Map<Integer, Message> meanings, boolean isRead, boolean isChosen) {
    /** Whether its rows have about as many cells as its header, as typed games with a comma here and there don't. */
    public boolean isGrid() {
        long even = top.stream()
                .filter(row -> row.cells().size() > 1
                        && (row.cells().size() == header.width()
                                || !row.place().sheet().isEmpty()))
                .count();
        return even > 1 && even * 2 > top.size();
    }

    /** The sheet as it is if the header is this row, for each that could be it. */
    public List<Header> choices() {
        List<Header> choices = new ArrayList<>(List.of(Header.none(top)));
        top.forEach(row -> choices.add(Header.of(row)));
        return choices;
    }

    /** How many of its cells hold a number above 0. */
    long figures() {
        return top.stream()
                .flatMap(row -> row.cells().stream())
                .filter(cell -> Cells.number(cell).orElse(0) > 0)
                .count();
    }
}
