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
import alley.app.sheets.rows.RowGames;
import alley.app.sheets.rows.TitleDates;
import alley.app.text.Message;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The layout with a row for each bowler and a column for each game, headed by the game's date. */
final class ColumnPerDateLayout implements TableLayout {
    private final RowContextReader facts;
    private final TableHeader header;
    private final Map<Integer, String> dates = new TreeMap<>();
    private final boolean isNamedInCorner;

    ColumnPerDateLayout(RowContextReader facts) {
        this.facts = facts;
        header = facts.headings().header();
        isNamedInCorner = !facts.headings().namesBowler() && header.word(0).isEmpty();
        if (isNamedInCorner || facts.headings().namesBowler()) {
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
        return RowGames.number(cell) > 0 || ColumnType.gameNumber(cell) > 0;
    }

    /** Returns a heading's date, or "". A date without a year counts, so that its games are refused with a reason. */
    private static String dateIn(String heading) {
        if (DateParser.isDate(heading)) {
            return heading;
        }
        if (ColumnType.isKnown(heading)) {
            return "";
        }
        return TitleDates.dateIn(heading)
                .or(() -> Optional.of(heading).filter(TitleDates::isDayAlone))
                .orElse("");
    }

    private String nameIn(TableRow row) {
        GameColumns headings = facts.headings();
        return isNamedInCorner
                ? row.at(0)
                : headings.cell(row, ColumnType.NAME) + headings.cell(row, ColumnType.LAST_NAME);
    }

    @Override
    public int named() {
        GameColumns headings = facts.headings();
        boolean hasOtherScores = headings.has(ColumnType.GAME)
                || headings.has(ColumnType.FRAME)
                || headings.has(ColumnType.DATE)
                || headings.looksLikeScores();
        return hasOtherScores || dates.size() < (isNamedInCorner ? 2 : 1) ? 0 : dates.size() + 1;
    }

    @Override
    public Map<Integer, Message> meanings() {
        Map<Integer, Message> meanings = facts.headings().meanings();
        meanings.remove(facts.headings().index(ColumnType.TOTAL, 0, 0));
        dates.forEach((column, date) -> meanings.put(column, Message.of("columns.scores-of", date)));
        if (isNamedInCorner) {
            meanings.put(0, Message.of("columns.name"));
        }
        return meanings;
    }

    @Override
    public List<ParsedLine> read(TableRow row) {
        RowContextReader.RowContext said = isNamedInCorner ? facts.of(row).by(row.at(0)) : facts.of(row);
        List<ParsedLine> read = new ArrayList<>();
        RowGames games =
                new RowGames(facts.headings(), row, said.rules(), facts.hints().order());
        Map<String, Integer> numbers = new HashMap<>();
        if (said.name().isBlank()
                && dates.keySet().stream()
                        .anyMatch(column -> CellText.number(row.at(column)).orElse(0) > Game.FRAMES)) {
            return List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.scores-of-no-one")));
        }
        if (!said.name().isBlank()) {
            dates.forEach((column, date) -> games.inColumn(column, numbers.merge(date, 1, Integer::sum))
                    .ifPresent(found -> read.add(said.on(date).scored(found))));
        }
        return read.isEmpty() ? List.of(new ParsedLine.SkippedLine(row.place())) : read;
    }
}
