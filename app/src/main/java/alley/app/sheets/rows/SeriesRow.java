package alley.app.sheets.rows;

import alley.app.sheets.CellText;
import alley.app.sheets.rows.RowGamesReader.GameInRow;
import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a row that holds one bowler's night, with a column for each game. */
public record SeriesRow(RowGamesReader row) {
    public static boolean fits(GameColumns columns) {
        return columns.has(ColumnType.GAME) && !columns.has(ColumnType.BALL) && !columns.has(ColumnType.FRAME);
    }

    /** Whether the row is an absent bowler's: the same blind score in every game, and a series of 0. */
    public boolean isBlind() {
        if (!fits(row.columns()) || statedTotal().orElse(-1) != 0) {
            return false;
        }
        List<Integer> scores = bowled().stream().map(GameInRow::total).toList();
        return scores.size() > 1 && Set.copyOf(scores).size() == 1;
    }

    /** Whether any game's cell holds a 0, which means that the game was not bowled. */
    public boolean hasZero() {
        return fits(row.columns())
                && cells().anyMatch(cell -> CellText.number(cell).orElse(-1) == 0);
    }

    /** Returns the games, checked against the stated series unless the series includes a blind score. */
    List<GameInRow> games() {
        List<GameInRow> games = bowled();
        List<Integer> totals = games.stream().map(GameInRow::total).toList();
        int sum = totals.stream().mapToInt(Integer::intValue).sum();
        int stated = statedTotal().orElse(sum);
        boolean hasBlind = cells().anyMatch(RowGamesReader.BLIND_MARK.asMatchPredicate());
        if (stated != sum && !games.isEmpty() && !hasBlind && !row.includesHandicap(totals, stated)) {
            throw new Problem(ErrorCode.WRONG_SUM, "sheets.wrong-sum", stated, sum);
        }
        return games;
    }

    private List<GameInRow> bowled() {
        List<GameInRow> games = new ArrayList<>();
        for (int number : row.columns().numbers(ColumnType.GAME)) {
            int column = row.columns().index(ColumnType.GAME, number, 0);
            row.inColumn(column, number).ifPresent(games::add);
        }
        return games;
    }

    private Stream<String> cells() {
        return row.columns().numbers(ColumnType.GAME).stream()
                .map(number -> row.columns().cell(row.row(), ColumnType.GAME, number, 0));
    }

    private OptionalInt statedTotal() {
        return CellText.number(row.columns().cell(row.row(), ColumnType.TOTAL));
    }
}
