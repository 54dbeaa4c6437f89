package alley.app.sheets;

import java.util.List;

/** One row of a table, from a file of any kind. A date cell is text in ISO form. */
public record Row(Place place, List<String> cells) {
    /** The cell in this column, which is empty if there is no such column. */
    public String at(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    public boolean isEmpty() {
        return cells.stream().allMatch(String::isEmpty);
    }
}
