package alley.app.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A row under a table's own rows on a page, such as a total. Its label covers the columns before its first cell. */
public final class TableFooter {
    private final TableCell label;
    private final Map<Column<?>, TableCell> cells = new HashMap<>();

    TableFooter(TableCell label) {
        this.label = label;
    }

    public void put(Column<?> column, TableCell cell) {
        cells.put(column, cell);
    }

    List<TableCell> cells(List<? extends Column<?>> columns) {
        List<TableCell> row = new ArrayList<>();
        int labelSpan = 0;
        for (Column<?> column : columns) {
            TableCell cell = cells.get(column);
            if (cell != null) {
                row.add(cell);
            } else if (row.isEmpty()) {
                labelSpan++;
            }
        }
        row.add(0, label.withSpan(labelSpan));
        return row;
    }
}
