package alley.app.sheets.layouts;

import alley.app.sheets.Cells;
import alley.app.sheets.Dates;
import alley.app.sheets.Entry;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.grid.Header;
import alley.app.sheets.grid.Lines;
import alley.app.sheets.grid.PlainTotals;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.grid.Row;
import alley.app.sheets.grid.Table;
import alley.app.sheets.rows.Column;
import alley.app.sheets.rows.Headings;
import alley.app.sheets.rows.RowFacts;
import alley.app.sheets.rows.Titles;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.bowling.Refusal;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Passes each table's rows to its {@link Layout}, and follows the headers and dates of stacked tables. */
final class GameTable implements Table {
    private static final int MAX_TITLES = 5;

    private final Hints hints;
    private final Remarks remarks;
    private final Consumer<Entry> entries;
    private final @Nullable PlainTotals plain;
    private final Deque<Row> titles = new ArrayDeque<>();
    private final Repeats repeats = new Repeats();
    private RowFacts facts;
    private @Nullable Layout layout;
    private boolean underHeader;
    private int week;
    private boolean nightHasGames;

    GameTable(Hints hints, Remarks remarks, Consumer<Entry> entries, @Nullable PlainTotals plain) {
        this.hints = hints;
        this.remarks = remarks;
        this.entries = entries;
        this.plain = plain;
        this.facts = factsUnder(Header.of(new Row(Place.of(1), List.of())));
    }

    private RowFacts factsUnder(Header header) {
        return new RowFacts(new Headings(header), hints);
    }

    @Override
    public boolean startsOtherText(String line) {
        // The commas of five-pin notation split a typed game into cells, and 2F or 3F looks like a frame's heading.
        return PrintedBoard.isHeader(line)
                || (hints.rules().hasLetterMarks()
                        && TypedLines.readLine(1, line, hints.rules()) instanceof Entry.Scored typed
                        && typed.game() != null
                        && typed.game().frameNumber() > 1);
    }

    @Override
    public int columnsNamed(Header header) {
        return Layout.of(factsUnder(header)).map(Layout::named).orElse(0);
    }

    @Override
    public Map<Integer, Message> meanings(Header header) {
        RowFacts under = factsUnder(header);
        return Layout.of(under).map(Layout::meanings).orElseGet(under.headings()::meanings);
    }

    @Override
    public void header(Header header) {
        String sheet = header.row().place().sheet();
        // A date inside a title may be the season's date, so a date given by the user takes priority.
        boolean givesWay = hints.date() != null && header.above().stream().noneMatch(Titles::datesOneNight);
        Optional<String> above = Titles.dateAbove(header.above()).filter(date -> !date.isEmpty() && !givesWay);
        begin(header, Titles.dateIn(sheet).or(() -> above).orElse(""));
        week = header.above().stream().mapToInt(Titles::weekOf).max().orElse(0);
        nightHasGames = false;
    }

    private void begin(Header header, String night) {
        end();
        facts = factsUnder(header);
        facts.beginNight(night);
        Layout found = Layout.of(facts).orElseGet(() -> new GamesDown(facts));
        List<Integer> doubled = facts.headings().doubled();
        if (doubled.isEmpty() || found.allowsRepeatedHeadings()) {
            layout = found;
            remarks.ignored(header, found.meanings()::containsKey);
        } else {
            entries.accept(new Entry.Refused(
                    header.row().place(),
                    new Problem(
                            ErrorCode.DOUBLED_COLUMN,
                            "sheets.doubled-column",
                            header.word(doubled.get(doubled.size() - 1)))));
        }
        repeats.nextTable();
        underHeader = true;
        titles.clear();
    }

    /** Ends the current table, and reports the games that its layout still holds. */
    void end() {
        if (layout != null) {
            layout.end().forEach(entries);
        }
        layout = null;
    }

    @Override
    public void other(List<String> first, Reader text) throws IOException {
        if (LaneTalkPage.fits(first)) {
            LaneTalkPage.read(text, entries);
        } else if (OtherText.fits(first)) {
            throw new Problem("sheets.unknown-kind");
        } else {
            new TypedLines(hints.rules(), entries).read(new Lines(text), plain);
        }
    }

    @Override
    public boolean title(long number, String line) {
        Entry entry = TypedLines.readLine(number, line, hints.rules());
        boolean isAGame = entry instanceof Entry.Scored scored && scored.game() != null && scored.isComplete();
        if (isAGame) {
            entries.accept(entry);
        }
        return isAGame;
    }

    @Override
    public boolean nested(Place place, JsonNode object) {
        boolean fits = NestedJson.fits(object);
        if (fits) {
            new NestedJson(this).read(place, object, remarks);
        }
        return fits;
    }

    @Override
    public void row(Row row) {
        Layout known = layout;
        boolean first = underHeader;
        underHeader = false;
        if (known == null
                || (first && !facts.headings().has(Column.FRAME_NUMBER) && isSecondHeader(row))
                || (facts.headings().has(Column.THROWER) && isSummary(row))) {
            return;
        }
        List<Entry> read = read(known, row);
        if (read.isEmpty() || read.get(0) instanceof Entry.Scored) {
            titles.clear();
            nightHasGames = true;
            (repeats.isRepeat(read) ? List.of(new Entry.Passed(row.place(), Message.of("sheets.repeat"))) : read)
                    .forEach(entries);
        } else if (!beginsTable(row, first) && !beginsNight(row)) {
            followWeek(Titles.weekOf(row));
            read.forEach(entries);
            titles.addLast(row);
            if (titles.size() > MAX_TITLES) {
                titles.removeFirst();
            }
        }
    }

    private List<Entry> read(Layout known, Row row) {
        try {
            if (isSummary(row)) {
                return List.of(new Entry.Passed(row.place(), Message.of("sheets.summary")));
            }
            if (Titles.isOnlyAWeek(row)) {
                return List.of(new Entry.Passed(row.place()));
            }
            if (facts.isAbsent(row)) {
                // The row's facts are read anyway, because the rows below may take their date from this row.
                facts.of(row);
                return List.of(new Entry.Passed(row.place(), Message.of("sheets.absent")));
            }
            return known.read(row);
        } catch (Refusal | Problem cause) {
            return List.of(new Entry.Refused(row.place(), cause));
        }
    }

    /** Starts a new table if the row is a header, as in tables that were pasted together. Returns whether it is. */
    private boolean beginsTable(Row row, boolean first) {
        Header header = new Header(
                        row,
                        Map.of(),
                        List.copyOf(titles),
                        facts.headings().header().below())
                .with(hints.picks());
        boolean hasAHeading = row.cells().equals(facts.headings().header().row().cells())
                || header.words().stream().anyMatch(word -> Column.isKnown(word) || Dates.isDate(word));
        if (!hasAHeading || new Headings(Header.of(row)).looksLikeScores() || columnsNamed(header) < 2) {
            return false;
        }
        // A row without a name heading, directly under a header that has one, only subdivides the columns.
        if (!first || !facts.headings().has(Column.NAME) || new Headings(header).has(Column.NAME)) {
            begin(header, Titles.dateAbove(header.above()).orElse(facts.night()));
        }
        return true;
    }

    /** Starts a new night if the row gives the date of the rows below it. Returns whether it does. */
    private boolean beginsNight(Row row) {
        if (facts.headings().has(Column.DATE) || !Titles.isDateLine(row)) {
            return false;
        }
        beginNight(Titles.dateOf(row).orElseThrow());
        followWeek(Titles.weekOf(row));
        return true;
    }

    /** Clears the night's date when a title names another week, which can't have been bowled on the same date. */
    private void followWeek(int named) {
        if (named > 0 && named != week && nightHasGames && !facts.night().isEmpty()) {
            beginNight("");
        }
        week = named > 0 ? named : week;
    }

    private void beginNight(String date) {
        end();
        facts.beginNight(date);
        layout = Layout.of(facts).orElseGet(() -> new GamesDown(facts));
        titles.clear();
        nightHasGames = false;
    }

    /** Whether a row only numbers the balls of each frame, as a second header row does. */
    private static boolean isSecondHeader(Row row) {
        return row.cells().stream().allMatch(cell -> cell.matches("(?i)((ball|throw|roll) ?)?[123]?구?|-"))
                && row.cells().stream().filter(cell -> !cell.isEmpty()).count() > 2;
    }

    private boolean isSummary(Row row) {
        Headings headings = facts.headings();
        String firstCell =
                row.cells().stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        return !headings.has(Column.RULES)
                && Stream.of(headings.cell(row, Column.NAME), headings.cell(row, Column.DATE), firstCell)
                        .anyMatch(Cells::isSummary);
    }
}
