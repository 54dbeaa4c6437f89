package alley.app.web.competitions.side;

import alley.app.web.competitions.sheet.Figures;
import java.util.List;

/**
 * One side game as everyone sees it.
 *
 * @param hasMore whether it has brackets after these
 */
public record SideView(
        String name, String about, List<String> remarks, List<Table> tables, List<Picture> brackets, boolean hasMore) {
    public record Table(String title, Figures figures, String waiting) {}

    /** A bracket: its rounds, each a column of slots. */
    public record Picture(String title, List<List<List<Name>>> rounds) {}

    /** A bowler in a slot, with their score in that round or what they won. */
    public record Name(String name, String figure, String style) {}
}
