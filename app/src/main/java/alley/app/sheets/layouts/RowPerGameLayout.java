package alley.app.sheets.layouts;

import alley.app.sheets.BallBowlers;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.ColumnType;
import alley.app.sheets.rows.GameColumns;
import alley.app.sheets.rows.RowContextReader;
import alley.app.sheets.rows.RowGames;
import alley.app.sheets.rows.SeriesRow;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The usual layout, with a row for each game or a row for each bowler's night. */
record RowPerGameLayout(RowContextReader facts) implements TableLayout {
    @Override
    public int named() {
        return facts.headings().named();
    }

    @Override
    public Map<Integer, Message> meanings() {
        return facts.headings().meanings();
    }

    @Override
    public List<ParsedLine> read(TableRow row) {
        RowContextReader.RowContext said = facts.of(row);
        RowGames games =
                new RowGames(facts.headings(), row, said.rules(), facts.hints().order());
        SeriesRow night = new SeriesRow(games);
        if (night.isBlind()) {
            return List.of(new ParsedLine.SkippedLine(row.place(), Message.of("sheets.absent")));
        }
        List<ParsedLine> read = new ArrayList<>();
        for (RowGames.GameInRow found : games.games()) {
            read.add(said.by(name(row, said.name(), found.game())).scored(found));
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
        GameColumns headings = facts.headings();
        List<String> throwers = game != null && (headings.has(ColumnType.THROWER) || headings.has(ColumnType.THROWN_BY))
                ? BallBowlers.of(game)
                : List.of();
        throwers.stream().distinct().forEach(Names::checked);
        if (!typed.isBlank()) {
            return typed;
        }
        if (headings.cell(row, ColumnType.GAME_TYPE).equalsIgnoreCase("baker")
                && !headings.cell(row, ColumnType.TEAM).isEmpty()) {
            return headings.cell(row, ColumnType.TEAM);
        }
        return throwers.isEmpty() ? "" : throwers.get(0);
    }
}
