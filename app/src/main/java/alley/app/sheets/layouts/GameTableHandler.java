package alley.app.sheets.layouts;

import alley.app.sheets.CellText;
import alley.app.sheets.DateParser;
import alley.app.sheets.FilePosition;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.BoundedLineReader;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.sheets.grid.TableHandler;
import alley.app.sheets.grid.TableHeader;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.grid.TotalsFastPath;
import alley.app.sheets.rows.ColumnType;
import alley.app.sheets.rows.GameColumns;
import alley.app.sheets.rows.RowContextReader;
import alley.app.sheets.rows.TitleDates;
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

/** Passes each table's rows to its {@link TableLayout}, and follows the headers and dates of stacked tables. */
final class GameTableHandler implements TableHandler {
    private static final int MAX_TITLES = 5;

    private final ReadOptions hints;
    private final ReadingNotes remarks;
    private final Consumer<ParsedLine> entries;
    private final @Nullable TotalsFastPath plain;
    private final Deque<TableRow> titles = new ArrayDeque<>();
    private final RepeatedNights repeats = new RepeatedNights();
    private RowContextReader facts;
    private @Nullable TableLayout layout;
    private boolean underHeader;
    private int week;
    private boolean nightHasGames;

    GameTableHandler(
            ReadOptions hints, ReadingNotes remarks, Consumer<ParsedLine> entries, @Nullable TotalsFastPath plain) {
        this.hints = hints;
        this.remarks = remarks;
        this.entries = entries;
        this.plain = plain;
        this.facts = factsUnder(TableHeader.of(new TableRow(FilePosition.of(1), List.of())));
    }

    private RowContextReader factsUnder(TableHeader header) {
        return new RowContextReader(new GameColumns(header), hints);
    }

    @Override
    public boolean startsOtherText(String line) {
        // The commas of five-pin notation split a typed game into cells, and 2F or 3F looks like a frame's heading.
        return PrintedBoard.isHeader(line)
                || (hints.rules().hasLetterMarks()
                        && TypedGameReader.readLine(1, line, hints.rules()) instanceof ParsedLine.ParsedGame typed
                        && typed.game() != null
                        && typed.game().frameNumber() > 1);
    }

    @Override
    public int columnsNamed(TableHeader header) {
        return TableLayout.of(factsUnder(header)).map(TableLayout::named).orElse(0);
    }

    @Override
    public Map<Integer, Message> meanings(TableHeader header) {
        RowContextReader under = factsUnder(header);
        return TableLayout.of(under).map(TableLayout::meanings).orElseGet(under.headings()::meanings);
    }

    @Override
    public void header(TableHeader header) {
        String sheet = header.row().place().sheet();
        // A date inside a title may be the season's date, so a date given by the user takes priority.
        boolean givesWay = hints.date() != null && header.above().stream().noneMatch(TitleDates::datesOneNight);
        Optional<String> above = TitleDates.dateAbove(header.above()).filter(date -> !date.isEmpty() && !givesWay);
        begin(header, TitleDates.dateIn(sheet).or(() -> above).orElse(""));
        week = header.above().stream().mapToInt(TitleDates::weekOf).max().orElse(0);
        nightHasGames = false;
    }

    private void begin(TableHeader header, String night) {
        end();
        facts = factsUnder(header);
        facts.beginNight(night);
        TableLayout found = TableLayout.of(facts).orElseGet(() -> new RowPerGameLayout(facts));
        List<Integer> doubled = facts.headings().doubled();
        if (doubled.isEmpty() || found.allowsRepeatedHeadings()) {
            layout = found;
            remarks.ignored(header, found.meanings()::containsKey);
        } else {
            entries.accept(new ParsedLine.RefusedLine(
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
        } else if (CodeTextDetector.fits(first)) {
            throw new Problem("sheets.unknown-kind");
        } else {
            new TypedGameReader(hints.rules(), entries).read(new BoundedLineReader(text), plain);
        }
    }

    @Override
    public boolean title(long number, String line) {
        ParsedLine entry = TypedGameReader.readLine(number, line, hints.rules());
        boolean isAGame = entry instanceof ParsedLine.ParsedGame scored && scored.game() != null && scored.isComplete();
        if (isAGame) {
            entries.accept(entry);
        }
        return isAGame;
    }

    @Override
    public boolean nested(FilePosition place, JsonNode object) {
        boolean fits = NestedJsonReader.fits(object);
        if (fits) {
            new NestedJsonReader(this).read(place, object, remarks);
        }
        return fits;
    }

    @Override
    public void row(TableRow row) {
        TableLayout known = layout;
        boolean first = underHeader;
        underHeader = false;
        if (known == null
                || (first && !facts.headings().has(ColumnType.FRAME_NUMBER) && isSecondHeader(row))
                || (facts.headings().has(ColumnType.THROWER) && isSummary(row))) {
            return;
        }
        List<ParsedLine> read = read(known, row);
        if (read.isEmpty() || read.get(0) instanceof ParsedLine.ParsedGame) {
            titles.clear();
            nightHasGames = true;
            (repeats.isRepeat(read)
                            ? List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.repeat")))
                            : read)
                    .forEach(entries);
        } else if (!beginsTable(row, first) && !beginsNight(row)) {
            followWeek(TitleDates.weekOf(row));
            read.forEach(entries);
            titles.addLast(row);
            if (titles.size() > MAX_TITLES) {
                titles.removeFirst();
            }
        }
    }

    private List<ParsedLine> read(TableLayout known, TableRow row) {
        try {
            if (isSummary(row)) {
                return List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.summary")));
            }
            if (TitleDates.isOnlyAWeek(row)) {
                return List.of(new ParsedLine.SkippedLine(row.place()));
            }
            if (facts.isAbsent(row)) {
                // The row's facts are read anyway, because the rows below may take their date from this row.
                facts.of(row);
                return List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.absent")));
            }
            return known.read(row);
        } catch (Refusal | Problem cause) {
            return List.of(new ParsedLine.RefusedLine(row.place(), cause));
        }
    }

    /** Starts a new table if the row is a header, as in tables that were pasted together. Returns whether it is. */
    private boolean beginsTable(TableRow row, boolean first) {
        TableHeader header = new TableHeader(
                        row,
                        Map.of(),
                        List.copyOf(titles),
                        facts.headings().header().below())
                .with(hints.picks());
        boolean hasAHeading = row.cells().equals(facts.headings().header().row().cells())
                || header.words().stream().anyMatch(word -> ColumnType.isKnown(word) || DateParser.isDate(word));
        if (!hasAHeading || new GameColumns(TableHeader.of(row)).looksLikeScores() || columnsNamed(header) < 2) {
            return false;
        }
        // A row without a name heading, directly under a header that has one, only subdivides the columns.
        if (!first || !facts.headings().has(ColumnType.NAME) || new GameColumns(header).has(ColumnType.NAME)) {
            begin(header, TitleDates.dateAbove(header.above()).orElse(facts.night()));
        }
        return true;
    }

    /** Starts a new night if the row gives the date of the rows below it. Returns whether it does. */
    private boolean beginsNight(TableRow row) {
        if (facts.headings().has(ColumnType.DATE) || !TitleDates.isDateLine(row)) {
            return false;
        }
        beginNight(TitleDates.dateOf(row).orElseThrow());
        followWeek(TitleDates.weekOf(row));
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
        layout = TableLayout.of(facts).orElseGet(() -> new RowPerGameLayout(facts));
        titles.clear();
        nightHasGames = false;
    }

    /** Whether a row only numbers the balls of each frame, as a second header row does. */
    private static boolean isSecondHeader(TableRow row) {
        return row.cells().stream().allMatch(cell -> cell.matches("(?i)((ball|throw|roll) ?)?[123]?구?|-"))
                && row.cells().stream().filter(cell -> !cell.isEmpty()).count() > 2;
    }

    private boolean isSummary(TableRow row) {
        GameColumns headings = facts.headings();
        String firstCell =
                row.cells().stream().filter(cell -> !cell.isEmpty()).findFirst().orElse("");
        return !headings.has(ColumnType.RULES)
                && Stream.of(headings.cell(row, ColumnType.NAME), headings.cell(row, ColumnType.DATE), firstCell)
                        .anyMatch(CellText::isSummary);
    }
}
