package alley.app.sheets.layouts;

import alley.app.sheets.Cells;
import alley.app.sheets.Dates;
import alley.app.sheets.Entry;
import alley.app.sheets.Picks;
import alley.app.sheets.grid.Header;
import alley.app.sheets.grid.Row;
import alley.app.sheets.rows.Column;
import alley.app.sheets.rows.Headings;
import alley.app.sheets.rows.RowFacts;
import alley.app.sheets.rows.RowGames;
import alley.app.sheets.rows.Titles;
import alley.app.text.Message;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The layout with a row for each bowler and a column for each game, headed by the game's date. */
final class DatesAcross implements Layout {
    private final RowFacts facts;
    private final Header header;
    private final Map<Integer, String> dates = new TreeMap<>();
    private final boolean isNamedInCorner;

    DatesAcross(RowFacts facts) {
        this.facts = facts;
        header = facts.headings().header();
        isNamedInCorner = !facts.headings().namesBowler() && header.word(0).isEmpty();
        if (isNamedInCorner || facts.headings().namesBowler()) {
            findDates();
        }
    }

    /** Finds each column's date. A date may be merged over several columns, whose games the next row numbers. */
    private void findDates() {
        Row next = header.below().isEmpty() ? header.row() : header.below().get(0);
        boolean isDivided = nameIn(next).isEmpty() && next.cells().stream().anyMatch(DatesAcross::numbersAGame);
        String date = "";
        for (int column = 0; column < header.width(); column++) {
            String word = header.word(column);
            if (!word.isEmpty() || !isDivided) {
                date = dateIn(word.equals(Picks.SCORES) ? header.row().at(column) : word);
            }
            if (!date.isEmpty() && (!isDivided || numbersAGame(next.at(column)))) {
                dates.put(column, date);
            }
        }
    }

    private static boolean numbersAGame(String cell) {
        return RowGames.number(cell) > 0 || Column.gameNumber(cell) > 0;
    }

    /** Returns a heading's date, or "". A date without a year counts, so that its games are refused with a reason. */
    private static String dateIn(String heading) {
        if (Dates.isDate(heading)) {
            return heading;
        }
        if (Column.isKnown(heading)) {
            return "";
        }
        return Titles.dateIn(heading)
                .or(() -> Optional.of(heading).filter(Titles::isDayAlone))
                .orElse("");
    }

    private String nameIn(Row row) {
        Headings headings = facts.headings();
        return isNamedInCorner ? row.at(0) : headings.cell(row, Column.NAME) + headings.cell(row, Column.LAST_NAME);
    }

    @Override
    public int named() {
        Headings headings = facts.headings();
        boolean hasOtherScores = headings.has(Column.GAME)
                || headings.has(Column.FRAME)
                || headings.has(Column.DATE)
                || headings.looksLikeScores();
        return hasOtherScores || dates.size() < (isNamedInCorner ? 2 : 1) ? 0 : dates.size() + 1;
    }

    @Override
    public Map<Integer, Message> meanings() {
        Map<Integer, Message> meanings = facts.headings().meanings();
        meanings.remove(facts.headings().index(Column.TOTAL, 0, 0));
        dates.forEach((column, date) -> meanings.put(column, Message.of("columns.scores-of", date)));
        if (isNamedInCorner) {
            meanings.put(0, Message.of("columns.name"));
        }
        return meanings;
    }

    @Override
    public List<Entry> read(Row row) {
        RowFacts.Said said = isNamedInCorner ? facts.of(row).by(row.at(0)) : facts.of(row);
        List<Entry> read = new ArrayList<>();
        RowGames games =
                new RowGames(facts.headings(), row, said.rules(), facts.hints().order());
        Map<String, Integer> numbers = new HashMap<>();
        if (said.name().isBlank()
                && dates.keySet().stream()
                        .anyMatch(column -> Cells.number(row.at(column)).orElse(0) > Game.FRAMES)) {
            return List.of(new Entry.Passed(row.place(), Message.of("sheets.scores-of-no-one")));
        }
        if (!said.name().isBlank()) {
            dates.forEach((column, date) -> games.inColumn(column, numbers.merge(date, 1, Integer::sum))
                    .ifPresent(found -> read.add(said.on(date).scored(found))));
        }
        return read.isEmpty() ? List.of(new Entry.Passed(row.place())) : read;
    }
}
