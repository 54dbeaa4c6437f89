package alley.app.sheets.grid;

import alley.bowling.bulk.MarkTable;
import java.util.function.IntConsumer;

/** A fast path that scores plainly written games straight from the text, for callers that need only totals. */
public record TotalsFastPath(MarkTable table, IntConsumer totals) {
    /** Reports the total and returns true if the characters are a plainly written game. */
    boolean take(char[] text, int start, int end) {
        int total = table.total(text, start, end);
        if (total != MarkTable.NOT_PLAIN) {
            totals.accept(total);
        }
        return total != MarkTable.NOT_PLAIN;
    }
}
