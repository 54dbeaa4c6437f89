package alley.app.sheets.layouts;

import alley.app.sheets.Entry;
import alley.app.sheets.grid.Row;
import alley.app.sheets.rows.RowFacts;
import alley.app.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** An arrangement of games in a table. Each layout recognizes its own header and reads the rows under the header. */
interface Layout {
    /** Returns the first layout that fits a table. The layouts are tried from most specific to most general. */
    static Optional<Layout> of(RowFacts facts) {
        List<Function<RowFacts, Layout>> all =
                List.of(FrameRows::new, DatesAcross::new, BowlersAcross::new, ClubSheet::new, GamesDown::new);
        return all.stream()
                .map(layout -> layout.apply(facts))
                .filter(layout -> layout.named() > 0)
                .findFirst();
    }

    /** Counts the headings that this layout recognizes, or returns 0 if the header doesn't fit the layout. */
    int named();

    /** Describes each column that is read, by column index. */
    Map<Integer, Message> meanings();

    /** Returns the games that a row completes, if any. A bad row throws a {@link Problem} or a {@link Refusal}. */
    List<Entry> read(Row row);

    /** Returns the unfinished games that the layout still holds at the end of the table. */
    default List<Entry> end() {
        return List.of();
    }

    default boolean allowsRepeatedHeadings() {
        return false;
    }
}
