package alley.app.web.competitions.side;

import alley.app.tables.Table;
import java.util.List;

/**
 * One side game as everyone sees it.
 *
 * @param hasMore whether it has brackets after these
 */
public record SideView(
        String name,
        String about,
        List<String> remarks,
        List<Ranking> tables,
        List<Picture> brackets,
        boolean hasMore) {
    public record Ranking(String title, Table<?> table, String waiting) {}

    /** A bracket: its rounds, each a column of slots. */
    public record Picture(String title, List<List<List<Name>>> rounds) {}

    /** A bowler in a slot, with their score in that round or what they won. */
    public record Name(String name, String figure, String style) {}
}
