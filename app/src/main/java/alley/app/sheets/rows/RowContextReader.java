package alley.app.sheets.rows;

import alley.app.sheets.FilePosition;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.TableRow;
import alley.app.text.Names;
import alley.bowling.Rules;
import alley.scoresheet.details.GameDetails;
import java.util.EnumMap;
import java.util.Map;

/** Reads what the rows of one table say apart from their scores: who bowled, when, where and with which ball. */
public final class RowContextReader {
    private final GameColumns headings;
    private final ReadOptions hints;
    private final AttendanceColumn attendance;
    private final Map<ColumnType, String> above = new EnumMap<>(ColumnType.class);
    private String night = "";

    /** The bowler, rules and other facts that one row gives for its games. */
    public record RowContext(FilePosition place, String name, Rules rules, ParsedLine.GameMetadata facts) {
        public RowContext by(String bowler) {
            return new RowContext(place, bowler, rules, facts);
        }

        public RowContext on(String date) {
            return new RowContext(
                    place, name, rules, new ParsedLine.GameMetadata(date, facts.details(), 0, facts.member(), "", 1));
        }

        public ParsedLine.ParsedGame scored(RowGames.GameInRow found) {
            String bowler = name.isBlank() ? "" : Names.checked(name);
            ParsedLine.GameMetadata numbered = new ParsedLine.GameMetadata(
                    facts.date(), facts.details(), found.number(), facts.member(), facts.uid(), facts.revision());
            return new ParsedLine.ParsedGame(place, bowler, rules, found.game(), found.total(), numbered);
        }
    }

    public RowContextReader(GameColumns headings, ReadOptions hints) {
        this.headings = headings;
        this.hints = hints;
        this.attendance = new AttendanceColumn(headings);
    }

    public GameColumns headings() {
        return headings;
    }

    public ReadOptions hints() {
        return hints;
    }

    /** Returns the date to use when the table has no date column, or an empty string if the date is unknown. */
    public String night() {
        return night;
    }

    public void beginNight(String date) {
        night = date;
    }

    public boolean isAbsent(TableRow row) {
        return attendance.isAbsent(row);
    }

    public RowContext of(TableRow row) {
        return of(row, hints.fillDown());
    }

    /** Reads a row. With {@code fillDown}, an empty name, date or centre repeats the value above it. */
    public RowContext of(TableRow row, boolean fillDown) {
        String ruleSet = headings.cell(row, ColumnType.RULES);
        String name = filled(
                ColumnType.NAME,
                headings.has(ColumnType.NAME)
                        ? headings.cell(row, ColumnType.NAME)
                        : headings.cell(row, ColumnType.FIRST_NAME) + " " + headings.cell(row, ColumnType.LAST_NAME),
                fillDown);
        String date = headings.has(ColumnType.DATE)
                ? filled(ColumnType.DATE, headings.cell(row, ColumnType.DATE), fillDown)
                : night;
        RowDetails aside = new RowDetails(headings, row);
        GameDetails details = aside.details(filled(ColumnType.CENTRE, headings.cell(row, ColumnType.CENTRE), fillDown));
        row.checkAgainst(headings.header().row().cells().size(), name + String.join("", details.values()));
        return new RowContext(
                row.place(),
                name,
                ruleSet.isEmpty() ? hints.rules() : Rules.named(ruleSet),
                new ParsedLine.GameMetadata(
                        date, details, 0, headings.cell(row, ColumnType.MEMBER), aside.uid(), aside.revision()));
    }

    private String filled(ColumnType column, String cell, boolean fillDown) {
        if (!cell.isBlank() || !fillDown) {
            above.put(column, cell);
        }
        return above.getOrDefault(column, "");
    }
}
