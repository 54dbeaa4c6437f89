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
import java.util.stream.Stream;

/**
 * The layout of a Korean club's night. The game headings appear twice: over the scores, and over their differences from
 * the base average. Awards and team results follow below the table, in the same columns.
 */
final class ClubNightLayout implements TableLayout {
    private static final Pattern SIGN = Pattern.compile("기준|편차|오차|차이|에버|애버|평균|base|diff");

    private final GameColumns columns;
    private final RowPerGameLayout games;
    private final Set<String> names = new HashSet<>();
    private boolean hasEnded;

    ClubNightLayout(RowContextReader contexts) {
        columns = contexts.columns();
        games = new RowPerGameLayout(contexts);
    }

    @Override
    public int named() {
        List<String> words = columns.header().words();
        List<Integer> again = columns.doubled();
        if (again.isEmpty() || !again.stream().allMatch(column -> ColumnType.gameNumber(words.get(column)) > 0)) {
            return 0;
        }
        int lastNumber = columns.numbers(ColumnType.GAME).last();
        int lastGame = columns.index(ColumnType.GAME, lastNumber, 0);
        Stream<String> following = words.stream().skip(lastGame).map(CellText::heading);
        return again.get(0) > lastGame + 1 && following.anyMatch(SIGN.asPredicate()) ? games.named() : 0;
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
        boolean hasTotal = !columns.cell(row, ColumnType.TOTAL).isEmpty();
        boolean hasDifferences = !row.at(columns.doubled().get(0)).isEmpty();
        // A guest's row may have no number, but has a total or differences.
        hasEnded |= !isNumbered(row) && !hasTotal && !hasDifferences;
        // A row that only names a group seems to end the table, but complete rows of new members may follow.
        boolean isNewName = names.add(Names.person(columns.cell(row, ColumnType.NAME)));
        boolean isMember = isNumbered(row) && hasTotal && hasDifferences && isNewName;
        return hasEnded && !isMember
                ? List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.below-table")))
                : games.read(row);
    }

    private boolean isNumbered(TableRow row) {
        return IntStream.range(0, columns.index(ColumnType.NAME, 0, 0))
                .anyMatch(column -> CellText.number(row.at(column)).isPresent());
    }
}
