package alley.app.sheets.grid;

import alley.bowling.bulk.MarkTable;
import java.util.function.IntConsumer;

/** Takes the totals of plainly written games straight from the text, for a reader who wants nothing else of them. */
public record PlainTotals(MarkTable table, IntConsumer totals) {
    /** Returns whether these characters were such a game. */
    boolean take(char[] text, int start, int end) {
        int total = table.total(text, start, end);
        if (total != MarkTable.NOT_PLAIN) {
            totals.accept(total);
        }
        return total != MarkTable.NOT_PLAIN;
    }
}
