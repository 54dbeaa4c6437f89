package alley.app.competitions.ui.sidegames;

import alley.app.tables.Table;
import java.util.List;

/** A side game on the live page. {@code hasMore} says whether another page of brackets follows. */
public record SideGameView(
        String name,
        String about,
        List<String> remarks,
        List<Ranking> tables,
        List<BracketPicture> brackets,
        boolean hasMore) {
    public record Ranking(String title, Table<?> table, String waiting) {}

    /** A bracket: its rounds, each a column of slots. */
    public record BracketPicture(String title, List<List<List<BracketName>>> rounds) {}

    /** A bowler in a bracket's slot, with their score in that round or their prize. */
    public record BracketName(String name, String figure, String style) {}
}
