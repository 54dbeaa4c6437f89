package alley.app.sheets.layouts;

import alley.app.sheets.Cells;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.Throwers;
import alley.app.sheets.grid.Lines;
import alley.app.sheets.grid.PlainTotals;
import alley.app.sheets.grid.Row;
import alley.app.sheets.grid.TableFile;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.scoresheet.details.Details;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the rows of a sheet of games into entries. */
final class GameTable implements TableFile.Table {
    // A workbook may have a sheet for each night, named by its date.
    private static final Pattern DAY = Pattern.compile("(19|20)[0-9]{2}[-. 년]+[0-9]{1,2}[-. 월]+[0-9]{1,2}[.일]?");

    private final Hints hints;
    private final @Nullable PlainTotals plain;

    private final Consumer<Entry> entries;
    private final Map<Column, String> above = new EnumMap<>(Column.class);
    private @Nullable Layout layout;
    private boolean underHeader;

    GameTable(Hints hints, Consumer<Entry> entries, @Nullable PlainTotals plain) {
        this.plain = plain;
        this.hints = hints;
        this.entries = entries;
    }

    @Override
    public boolean startsOtherText(String line) {
        // Five-pin's commas make cells of a typed game, and 2F or 3F would pass for a frame's heading.
        return PrintedBoard.isHeader(line)
                || (!hints.rules().countsPins()
                        && TypedLines.readLine(1, line, hints.rules()) instanceof Entry.Scored typed
                        && typed.game() != null
                        && typed.game().frameNumber() > 1);
    }

    @Override
    public int columnsNamed(List<String> cells) {
        return new Layout(cells).named();
    }

    @Override
    public void header(Row header) {
        layout = new Layout(header.cells());
        underHeader = true;
        above.clear();
        layout.doubled().ifPresent(heading -> {
            entries.accept(new Entry.Refused(header.place(), new Problem("sheets.doubled-column", heading)));
            layout = null;
        });
    }

    @Override
    public void other(Reader text, boolean isTitle) throws IOException {
        new TypedLines(hints.rules(), entry -> {
                    if (!isTitle
                            || (entry instanceof Entry.Scored scored && scored.game() != null && scored.isComplete())) {
                        entries.accept(entry);
                    }
                })
                .read(new Lines(text), plain);
    }

    @Override
    public void passed(Place sheet) {
        entries.accept(new Entry.Passed(sheet));
    }

    @Override
    public void row(Row row) {
        Layout known = layout;
        boolean first = underHeader;
        underHeader = false;
        if (known == null || (known.has(Column.THROWER) && isSummary(known, row)) || (first && isSecondHeader(row))) {
            return;
        }
        List<Entry> read;
        try {
            read = isSummary(known, row) ? List.of(new Entry.Passed(row.place())) : games(known, row);
        } catch (Refusal | Problem cause) {
            read = List.of(new Entry.Refused(row.place(), cause));
        }
        // Sheets that were pasted together repeat their headers.
        if (!(read.get(0) instanceof Entry.Scored) && columnsNamed(row.cells()) > 1) {
            // Right under a header that names the bowler, a row that doesn't only divides its columns.
            if (!first || !known.has(Column.NAME) || new Layout(row.cells()).has(Column.NAME)) {
                header(row);
            }
        } else {
            read.forEach(entries);
        }
    }

    /** A row under the header may number the balls of each frame, or give units. */
    private static boolean isSecondHeader(Row row) {
        return row.cells().stream().allMatch(cell -> cell.matches("(?i)((ball|throw|roll) ?)?[123]?구?|-"))
                && row.cells().stream().filter(cell -> !cell.isEmpty()).count() > 2;
    }

    private static boolean isSummary(Layout layout, Row row) {
        return !layout.has(Column.RULES)
                && Stream.of(
                                layout.cell(row, Column.NAME),
                                layout.cell(row, Column.DATE),
                                row.cells().stream()
                                        .filter(cell -> !cell.isEmpty())
                                        .findFirst()
                                        .orElse(""))
                        .anyMatch(Cells::isSummary);
    }

    private List<Entry> games(Layout layout, Row row) {

        String ruleSet = layout.cell(row, Column.RULES);
        Rules rules = ruleSet.isEmpty() ? hints.rules() : Rules.named(ruleSet);
        String typed = filled(
                Column.NAME,
                layout.has(Column.NAME)
                        ? layout.cell(row, Column.NAME)
                        : layout.cell(row, Column.FIRST_NAME) + " " + layout.cell(row, Column.LAST_NAME));
        String date = filled(
                Column.DATE,
                layout.has(Column.DATE) || !DAY.matcher(row.place().sheet()).matches()
                        ? layout.cell(row, Column.DATE)
                        : row.place().sheet());
        String centre = filled(Column.CENTRE, layout.cell(row, Column.CENTRE));
        RowDetails aside = new RowDetails(layout, row);
        Details details = aside.details(centre);
        row.checkAgainst(layout.headings().size(), typed + String.join("", details.values()));
        List<Entry> games = new ArrayList<>();
        for (RowGames.Found found : new RowGames(layout, row, rules, hints.order()).games()) {
            games.add(new Entry.Scored(
                    row.place(),
                    name(layout, row, typed, found.game()),
                    rules,
                    found.game(),
                    found.total(),
                    new Entry.Facts(
                            date,
                            details,
                            found.number(),
                            layout.cell(row, Column.MEMBER),
                            aside.uid(),
                            aside.revision())));
        }
        return games.isEmpty() ? List.of(new Entry.Passed(row.place())) : games;
    }

    private String filled(Column column, String cell) {
        if (!cell.isBlank() || !hints.fillDown()) {
            above.put(column, cell);
        }
        return above.getOrDefault(column, "");
    }

    /** A Baker line goes by its team's name, and any other by whoever began it. */
    private static String name(Layout layout, Row row, String typed, @Nullable Game game) {
        List<String> throwers = game == null || !(layout.has(Column.THROWER) || layout.has(Column.THROWN_BY))
                ? List.of()
                : Throwers.of(game);
        throwers.stream().distinct().forEach(Names::checked);
        boolean baker = layout.cell(row, Column.GAME_TYPE).equalsIgnoreCase("baker")
                && !layout.cell(row, Column.TEAM).isEmpty();
        return TypedLines.name(
                !typed.isBlank()
                        ? typed
                        : baker ? layout.cell(row, Column.TEAM) : throwers.isEmpty() ? "" : throwers.get(0));
    }
}
