package alley.app.sheets.layouts;

import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.RowContextReader;
import alley.app.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** An arrangement of games in a table. Each layout recognizes its own header and reads the rows under the header. */
interface TableLayout {
    /** Returns the first layout that fits a table. The layouts are tried from most specific to most general. */
    static Optional<TableLayout> of(RowContextReader contexts) {
        List<Function<RowContextReader, TableLayout>> all = List.of(
                RowPerFrameLayout::new,
                ColumnPerDateLayout::new,
                ColumnPerBowlerLayout::new,
                ClubNightLayout::new,
                RowPerGameLayout::new);
        return all.stream()
                .map(layout -> layout.apply(contexts))
                .filter(layout -> layout.named() > 0)
                .findFirst();
    }

    /** Counts the headings that this layout recognizes, or returns 0 if the header doesn't fit the layout. */
    int named();

    /** Describes each column that is read, by column index. */
    Map<Integer, Message> meanings();

    /** Returns the games that a row completes, if any. A bad row throws a {@link Problem} or a {@link Refusal}. */
    List<ParsedLine> read(TableRow row);

    /** Returns the unfinished games that the layout still holds at the end of the table. */
    default List<ParsedLine> end() {
        return List.of();
    }

    default boolean allowsRepeatedHeadings() {
        return false;
    }
}
