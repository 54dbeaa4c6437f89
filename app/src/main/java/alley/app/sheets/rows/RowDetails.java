package alley.app.sheets.rows;

import alley.app.sheets.Cells;
import alley.app.sheets.DetailCells;
import alley.app.sheets.grid.Row;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.scoresheet.details.Details;
import java.util.Locale;
import java.util.Set;

/** Reads the details of a row's games, such as the centre, lane, kind and uid. */
record RowDetails(Headings headings, Row row) {
    private static final int LONGEST_UID = 100;
    private static final Set<String> NO = Set.of("", "false", "no", "n", "0", "-", "none", "n/a");

    Details details(String centre) {
        return DetailCells.checked(detail -> switch (detail) {
            // A number under "Place" is a rank in the standings, not a bowling centre.
            case PLACE -> Cells.number(centre).isPresent() && !headings.has(Column.RULES) ? "" : centre;
            case LANE -> lane();
            case BALL -> cell(Column.BALL_USED);
            case PATTERN -> cell(Column.PATTERN);
            case KIND -> kind();
            case NOTE -> cell(Column.NOTE);
        });
    }

    /** Returns the lane without the ".0" that a spreadsheet may have added. */
    private String lane() {
        String lane = cell(Column.LANE);
        return lane.endsWith(".0") ? lane.substring(0, lane.length() - 2) : lane;
    }

    /** Returns the kind of game. A kind that only another program knows is dropped rather than refused. */
    private String kind() {
        if (!cell(Column.KIND).isEmpty()) {
            return DetailCells.kind(cell(Column.KIND)).orElse("");
        }
        if (says(Column.PRACTICE)) {
            return "practice";
        }
        return says(Column.LEAGUE) ? "league" : "";
    }

    private boolean says(Column column) {
        return !NO.contains(cell(column).toLowerCase(Locale.ROOT));
    }

    /** Returns the game's uid. It counts only beside a revision column, because other programs mean a user ID. */
    String uid() {
        String uid = headings.has(Column.REVISION) && !headings.has(Column.GAME) ? cell(Column.UID) : "";
        if (uid.length() > LONGEST_UID) {
            throw new Problem(ErrorCode.LONG_DETAIL, "sheets.long-detail", "uid", LONGEST_UID);
        }
        return uid;
    }

    int revision() {
        return uid().isEmpty() ? 1 : headings.number(row, Column.REVISION, 0).orElse(1);
    }

    private String cell(Column column) {
        return headings.cell(row, column);
    }
}
