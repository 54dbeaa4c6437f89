package alley.app.sheets.layouts;

import alley.app.sheets.Entry;
import alley.app.sheets.grid.Row;
import alley.app.sheets.rows.RowFacts;
import alley.app.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One way in which a table holds games. Each says whether a header is its own, and reads the rows under it. */
interface Layout {
    /** The layout of a table, if it has one. Of two that fit, the earlier is the more particular. */
    static Optional<Layout> of(RowFacts facts) {
        List<Function<RowFacts, Layout>> all =
                List.of(FrameRows::new, DatesAcross::new, BowlersAcross::new, ClubSheet::new, GamesDown::new);
        return all.stream()
                .map(layout -> layout.apply(facts))
                .filter(layout -> layout.named() > 0)
                .findFirst();
    }

    /** How many columns the header names, or 0 if it is not this layout's. */
    int named();

    /** What each column that is read means. */
    Map<Integer, Message> meanings();

    /** What a row comes to, which may be nothing yet. It may throw a {@link Problem} or a {@link Refusal}. */
    List<Entry> read(Row row);

    /** What is left once the table has ended. */
    default List<Entry> end() {
        return List.of();
    }

    /** Whether two columns with one heading are part of this layout. */
    default boolean expectsDoubles() {
        return false;
    }
}
