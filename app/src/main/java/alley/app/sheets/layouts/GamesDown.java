package alley.app.sheets.layouts;

import alley.app.sheets.Entry;
import alley.app.sheets.Throwers;
import alley.app.sheets.grid.Row;
import alley.app.sheets.rows.Column;
import alley.app.sheets.rows.Headings;
import alley.app.sheets.rows.RowFacts;
import alley.app.sheets.rows.RowGames;
import alley.app.sheets.rows.RowNight;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The usual layout, with a row for each game or a row for each bowler's night. */
record GamesDown(RowFacts facts) implements Layout {
    @Override
    public int named() {
        return facts.headings().named();
    }

    @Override
    public Map<Integer, Message> meanings() {
        return facts.headings().meanings();
    }

    @Override
    public List<Entry> read(Row row) {
        RowFacts.Said said = facts.of(row);
        RowGames games =
                new RowGames(facts.headings(), row, said.rules(), facts.hints().order());
        RowNight night = new RowNight(games);
        if (night.isBlind()) {
            return List.of(new Entry.Passed(row.place(), Message.of("sheets.absent")));
        }
        List<Entry> read = new ArrayList<>();
        for (RowGames.Found found : games.games()) {
            read.add(said.by(name(row, said.name(), found.game())).scored(found));
        }
        if (read.isEmpty()) {
            return List.of(new Entry.Passed(row.place()));
        }
        if (night.hasZero()) {
            read.add(new Entry.Passed(row.place(), Message.of("sheets.zero")));
        }
        return read;
    }

    /** Returns the row's name. Without a name, a Baker game takes its team's, and other games their first bowler's. */
    private String name(Row row, String typed, @Nullable Game game) {
        Headings headings = facts.headings();
        List<String> throwers = game != null && (headings.has(Column.THROWER) || headings.has(Column.THROWN_BY))
                ? Throwers.of(game)
                : List.of();
        throwers.stream().distinct().forEach(Names::checked);
        if (!typed.isBlank()) {
            return typed;
        }
        if (headings.cell(row, Column.GAME_TYPE).equalsIgnoreCase("baker")
                && !headings.cell(row, Column.TEAM).isEmpty()) {
            return headings.cell(row, Column.TEAM);
        }
        return throwers.isEmpty() ? "" : throwers.get(0);
    }
}
