package alley.app.sheets.layouts;

import alley.app.sheets.CellText;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.ColumnType;
import alley.app.sheets.rows.GameColumns;
import alley.app.sheets.rows.RowContextReader;
import alley.app.text.Message;
import alley.app.text.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The layout of a Korean club's night. The game headings appear twice: over the scores, and over their differences from
 * the base average. Awards and team results follow below the table, in the same columns.
 */
final class ClubNightLayout implements TableLayout {
    private static final Pattern SIGN = Pattern.compile("기준|편차|오차|차이|에버|애버|평균|base|diff");

    private final GameColumns headings;
    private final RowPerGameLayout games;
    private final Set<String> names = new HashSet<>();
    private boolean hasEnded;

    ClubNightLayout(RowContextReader facts) {
        headings = facts.headings();
        games = new RowPerGameLayout(facts);
    }

    @Override
    public int named() {
        List<String> words = headings.header().words();
        List<Integer> again = headings.doubled();
        if (again.isEmpty() || !again.stream().allMatch(column -> ColumnType.gameNumber(words.get(column)) > 0)) {
            return 0;
        }
        int lastGame = headings.index(
                ColumnType.GAME, headings.numbers(ColumnType.GAME).last(), 0);
        boolean isParted = again.get(0) > lastGame + 1;
        return isParted
                        && words.stream()
                                .skip(lastGame)
                                .anyMatch(word ->
                                        SIGN.matcher(CellText.heading(word)).find())
                ? games.named()
                : 0;
    }

    @Override
    public Map<Integer, Message> meanings() {
        return games.meanings();
    }

    @Override
    public boolean allowsRepeatedHeadings() {
        return true;
    }

    @Override
    public List<ParsedLine> read(TableRow row) {
        hasEnded |= !isOfTheTable(row);
        // A row that only names a group seems to end the table, but complete rows of new members may follow.
        boolean isMember = isNumbered(row)
                && !headings.cell(row, ColumnType.TOTAL).isEmpty()
                && !row.at(headings.doubled().get(0)).isEmpty()
                && !names.contains(Names.person(headings.cell(row, ColumnType.NAME)));
        names.add(Names.person(headings.cell(row, ColumnType.NAME)));
        return hasEnded && !isMember
                ? List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.below-table")))
                : games.read(row);
    }

    /** Whether a row belongs to the table. A guest's row may have no number, but has a total or differences. */
    private boolean isOfTheTable(TableRow row) {
        return isNumbered(row)
                || !headings.cell(row, ColumnType.TOTAL).isEmpty()
                || !row.at(headings.doubled().get(0)).isEmpty();
    }

    private boolean isNumbered(TableRow row) {
        return IntStream.range(0, headings.index(ColumnType.NAME, 0, 0))
                .anyMatch(column -> CellText.number(row.at(column)).isPresent());
    }
}
