package alley.app.sheets.layouts;

import alley.app.sheets.CellText;
import alley.app.sheets.ColumnMapping;
import alley.app.sheets.DateParser;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TableHeader;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.ColumnType;
import alley.app.sheets.rows.GameColumns;
import alley.app.sheets.rows.RowContextReader;
import alley.app.sheets.rows.RowGamesReader;
import alley.app.sheets.rows.TitleDates;
import alley.app.text.Message;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The layout with a row for each bowler and a column for each game, headed by the game's date. */
final class ColumnPerDateLayout implements TableLayout {
    private final RowContextReader contexts;
    private final TableHeader header;
    private final Map<Integer, String> dates = new TreeMap<>();
    private final boolean isNamedInCorner;

    ColumnPerDateLayout(RowContextReader contexts) {
        this.contexts = contexts;
        header = contexts.columns().header();
        isNamedInCorner = !contexts.columns().namesBowler() && header.word(0).isEmpty();
        if (isNamedInCorner || contexts.columns().namesBowler()) {
            findDates();
        }
    }

    /** Finds each column's date. A date may be merged over several columns, whose games the next row numbers. */
    private void findDates() {
        TableRow next = header.below().isEmpty() ? header.row() : header.below().get(0);
        boolean isDivided = nameIn(next).isEmpty() && next.cells().stream().anyMatch(ColumnPerDateLayout::numbersAGame);
        String date = "";
        for (int column = 0; column < header.width(); column++) {
            String word = header.word(column);
            if (!word.isEmpty() || !isDivided) {
                date = dateIn(word.equals(ColumnMapping.SCORES) ? header.row().at(column) : word);
            }
            if (!date.isEmpty() && (!isDivided || numbersAGame(next.at(column)))) {
                dates.put(column, date);
            }
        }
    }

    private static boolean numbersAGame(String cell) {
        return RowGamesReader.number(cell) > 0 || ColumnType.gameNumber(cell) > 0;
    }

    /** Returns a heading's date, or "". A date without a year counts, so that its games are refused with a reason. */
    private static String dateIn(String heading) {
        if (DateParser.isDate(heading)) {
            return heading;
        }
        if (ColumnType.isKnown(heading)) {
            return "";
        }
        return TitleDates.dateIn(heading).orElse(TitleDates.isDayAlone(heading) ? heading : "");
    }

    private String nameIn(TableRow row) {
        GameColumns columns = contexts.columns();
        return isNamedInCorner
                ? row.at(0)
                : columns.cell(row, ColumnType.NAME) + columns.cell(row, ColumnType.LAST_NAME);
    }

    @Override
    public int named() {
        GameColumns columns = contexts.columns();
        boolean hasOtherScores =
                columns.hasAny(ColumnType.GAME, ColumnType.FRAME, ColumnType.DATE) || columns.looksLikeScores();
        return hasOtherScores || dates.size() < (isNamedInCorner ? 2 : 1) ? 0 : dates.size() + 1;
    }

    @Override
    public Map<Integer, Message> meanings() {
        Map<Integer, Message> meanings = contexts.columns().meanings();
        meanings.remove(contexts.columns().index(ColumnType.TOTAL, 0, 0));
        dates.forEach((column, date) -> meanings.put(column, Message.of("columns.scores-of", date)));
        if (isNamedInCorner) {
            meanings.put(0, Message.of("columns.name"));
        }
        return meanings;
    }

    @Override
    public List<ParsedLine> read(TableRow row) {
        RowContextReader.RowContext context = isNamedInCorner ? contexts.of(row).by(row.at(0)) : contexts.of(row);
        List<ParsedLine> read = new ArrayList<>();
        RowGamesReader games = contexts.games(row, context);
        Map<String, Integer> numbers = new HashMap<>();
        Stream<String> cells = dates.keySet().stream().map(row::at);
        if (context.name().isBlank()
                && cells.anyMatch(cell -> CellText.number(cell).orElse(0) > Game.FRAMES)) {
            return List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.scores-of-no-one")));
        }
        if (!context.name().isBlank()) {
            dates.forEach((column, date) -> games.inColumn(column, numbers.merge(date, 1, Integer::sum))
                    .ifPresent(found -> read.add(context.on(date).scored(found))));
        }
        return read.isEmpty() ? List.of(new ParsedLine.SkippedLine(row.place())) : read;
    }
}
