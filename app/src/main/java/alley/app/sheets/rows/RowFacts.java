package alley.app.sheets.rows;

import alley.app.sheets.Entry;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.grid.Row;
import alley.app.text.Names;
import alley.bowling.Rules;
import alley.scoresheet.details.Details;
import java.util.EnumMap;
import java.util.Map;

/** Reads what the rows of one table say apart from their scores: who bowled, when, where and with which ball. */
public final class RowFacts {
    private final Headings headings;
    private final Hints hints;
    private final Attendance attendance;
    private final Map<Column, String> above = new EnumMap<>(Column.class);
    private String night = "";

    /** The bowler, rules and other facts that one row gives for its games. */
    public record Said(Place place, String name, Rules rules, Entry.Facts facts) {
        public Said by(String bowler) {
            return new Said(place, bowler, rules, facts);
        }

        public Said on(String date) {
            return new Said(place, name, rules, new Entry.Facts(date, facts.details(), 0, facts.member(), "", 1));
        }

        public Entry.Scored scored(RowGames.Found found) {
            String bowler = name.isBlank() ? "" : Names.checked(name);
            Entry.Facts numbered = new Entry.Facts(
                    facts.date(), facts.details(), found.number(), facts.member(), facts.uid(), facts.revision());
            return new Entry.Scored(place, bowler, rules, found.game(), found.total(), numbered);
        }
    }

    public RowFacts(Headings headings, Hints hints) {
        this.headings = headings;
        this.hints = hints;
        this.attendance = new Attendance(headings);
    }

    public Headings headings() {
        return headings;
    }

    public Hints hints() {
        return hints;
    }

    /** Returns the date to use when the table has no date column, or an empty string if the date is unknown. */
    public String night() {
        return night;
    }

    public void beginNight(String date) {
        night = date;
    }

    public boolean isAbsent(Row row) {
        return attendance.isAbsent(row);
    }

    public Said of(Row row) {
        return of(row, hints.fillDown());
    }

    /** Reads a row. With {@code fillDown}, an empty name, date or centre repeats the value above it. */
    public Said of(Row row, boolean fillDown) {
        String ruleSet = headings.cell(row, Column.RULES);
        String name = filled(
                Column.NAME,
                headings.has(Column.NAME)
                        ? headings.cell(row, Column.NAME)
                        : headings.cell(row, Column.FIRST_NAME) + " " + headings.cell(row, Column.LAST_NAME),
                fillDown);
        String date =
                headings.has(Column.DATE) ? filled(Column.DATE, headings.cell(row, Column.DATE), fillDown) : night;
        RowDetails aside = new RowDetails(headings, row);
        Details details = aside.details(filled(Column.CENTRE, headings.cell(row, Column.CENTRE), fillDown));
        row.checkAgainst(headings.header().row().cells().size(), name + String.join("", details.values()));
        return new Said(
                row.place(),
                name,
                ruleSet.isEmpty() ? hints.rules() : Rules.named(ruleSet),
                new Entry.Facts(date, details, 0, headings.cell(row, Column.MEMBER), aside.uid(), aside.revision()));
    }

    private String filled(Column column, String cell, boolean fillDown) {
        if (!cell.isBlank() || !fillDown) {
            above.put(column, cell);
        }
        return above.getOrDefault(column, "");
    }
}
