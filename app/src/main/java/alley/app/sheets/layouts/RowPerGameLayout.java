package alley.app.sheets.layouts;

import alley.app.sheets.BakerBowlerNames;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.ColumnType;
import alley.app.sheets.rows.GameColumns;
import alley.app.sheets.rows.RowContextReader;
import alley.app.sheets.rows.RowGamesReader;
import alley.app.sheets.rows.SeriesRow;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The usual layout, with a row for each game or a row for each bowler's night. */
record RowPerGameLayout(RowContextReader contexts) implements TableLayout {
    @Override
    public int named() {
        return contexts.columns().named();
    }

    @Override
    public Map<Integer, Message> meanings() {
        return contexts.columns().meanings();
    }

    @Override
    public List<ParsedLine> read(TableRow row) {
        RowContextReader.RowContext context = contexts.of(row);
        RowGamesReader games = contexts.games(row, context);
        SeriesRow night = new SeriesRow(games);
        if (night.isBlind()) {
            return List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.absent")));
        }
        List<ParsedLine> read = new ArrayList<>();
        for (RowGamesReader.GameInRow found : games.games()) {
            read.add(context.by(name(row, context.name(), found.game())).scored(found));
        }
        if (read.isEmpty()) {
            return List.of(new ParsedLine.SkippedLine(row.place()));
        }
        if (night.hasZero()) {
            read.add(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.zero")));
        }
        return read;
    }

    /** Returns the row's name. Without a name, a Baker game takes its team's, and other games their first bowler's. */
    private String name(TableRow row, String typed, @Nullable Game game) {
        GameColumns columns = contexts.columns();
        List<String> throwers = game != null && (columns.has(ColumnType.THROWER) || columns.has(ColumnType.THROWN_BY))
                ? BakerBowlerNames.of(game)
                : List.of();
        throwers.stream().distinct().forEach(Names::checked);
        if (!typed.isBlank()) {
            return typed;
        }
        String team = columns.cell(row, ColumnType.TEAM);
        if (columns.cell(row, ColumnType.GAME_TYPE).equalsIgnoreCase("baker") && !team.isEmpty()) {
            return team;
        }
        return throwers.isEmpty() ? "" : throwers.get(0);
    }
}
