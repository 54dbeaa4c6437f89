package alley.app.sheets.grid;

import alley.app.sheets.Place;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.util.List;

/** One row of a table, from a file of any kind. A date cell is text in ISO form. */
public record Row(Place place, List<String> cells) {
    /** The cell in this column, which is empty if there is no such column. */
    public String at(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** Refuses a row that is wider than its header, or whose names were saved in another encoding. */
    public void checkAgainst(int headings, String names) {
        if (place.sheet().isEmpty() && cells.stream().skip(headings).anyMatch(cell -> !cell.isEmpty())) {
            throw new Problem(ErrorCode.EXTRA_CELLS, "sheets.extra-cells", headings);
        }
        if (names.indexOf(TextFile.UNREADABLE) >= 0) {
            throw new Problem(ErrorCode.BAD_ENCODING, "sheets.bad-encoding");
        }
    }

    public boolean isEmpty() {
        return cells.stream().allMatch(String::isEmpty);
    }
}
