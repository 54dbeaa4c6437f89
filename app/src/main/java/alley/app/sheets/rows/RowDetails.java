package alley.app.sheets.rows;

import alley.app.sheets.Cells;
import alley.app.sheets.DetailCells;
import alley.app.sheets.grid.Row;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.scoresheet.details.Details;
import java.util.Locale;
import java.util.Set;

/** What a row says of its games, beside their scores. */
record RowDetails(Headings headings, Row row) {
    private static final int LONGEST_UID = 100;
    private static final Set<String> NO = Set.of("", "false", "no", "n", "0", "-", "none", "n/a");

    Details details(String centre) {
        return DetailCells.checked(detail -> switch (detail) {
            // In standings, Place is a rank.
            case PLACE -> Cells.number(centre).isPresent() && !headings.has(Column.RULES) ? "" : centre;
            case LANE -> lane();
            case BALL -> cell(Column.BALL_USED);
            case PATTERN -> cell(Column.PATTERN);
            case KIND -> kind();
            case NOTE -> cell(Column.NOTE);
        });
    }

    /** A spreadsheet may have made 7.0 of it. */
    private String lane() {
        String lane = cell(Column.LANE);
        return lane.endsWith(".0") ? lane.substring(0, lane.length() - 2) : lane;
    }

    /** Other programs have kinds that Alley doesn't. */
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

    /** A uid is a game's only beside a revision, for other programs number their users so. */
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
