package alley.app.competitions.files;

import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.Kind;
import alley.app.competitions.SheetRows;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.rules.ScoreCells;
import alley.app.sheets.Dates;
import alley.app.sheets.Entry;
import alley.app.sheets.Hints;
import alley.app.sheets.layouts.GameFile;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Rules;
import alley.competition.cards.Score;
import alley.competition.settings.CommonSettings;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A competition's scores as a sheet: a row for each bowler and night. */
public record ScoresFile(String file, List<SheetRows.Written> rows) {
    /** A row whose date can be read only when all the file's dates are known. */
    private record Undated(String date, SheetRows.Written row) {}

    /** Any other sheet that {@code alley score} reads will do too, with each bowler's games in order. */
    public static ScoresFile read(Upload upload, Kind kind) {
        String file = upload.file();
        Dates dates = new Dates(upload.hints().order(), LocalDate.now(ZoneId.systemDefault()));
        List<Undated> rows = new ArrayList<>();
        List<Message> faults = new ArrayList<>();
        if (!readHeaded(upload, kind, dates, rows, faults)) {
            rows.clear();
            faults.clear();
            upload.remarks().startOver();
            rows.addAll(readGames(upload, dates, faults));
        }
        if (!faults.isEmpty() || rows.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.no-scores", file) : Problem.all(faults);
        }
        try {
            dates.settle();
        } catch (Problem ambiguous) {
            throw new Problem("common.in-file", file, ambiguous);
        }
        return new ScoresFile(
                file,
                rows.stream()
                        .map(each -> dated(each.row(), dates.of(each.date())))
                        .toList());
    }

    /** Returns whether it is a plain table. One that has its games twice may be a club's own layout. */
    private static boolean readHeaded(Upload upload, Kind kind, Dates dates, List<Undated> rows, List<Message> faults) {
        Set<FileColumn> wanted = new HashSet<>(FileColumn.OF_SCORES);
        wanted.addAll(kind.scoreColumns());
        Hints hints = upload.hints();
        try {
            return HeadedTable.read(upload, wanted, faults, table -> {
                Undated row = row(
                        table, hints.rules(), hints.fillDown() && !rows.isEmpty() ? rows.get(rows.size() - 1) : null);
                dates.note(row.date());
                rows.add(row);
            });
        } catch (HeadedTable.GamesTwice twice) {
            return false;
        }
    }

    private static SheetRows.Written dated(SheetRows.Written row, @Nullable LocalDate date) {
        return new SheetRows.Written(
                row.place(),
                row.week(),
                date,
                row.lane(),
                row.team(),
                row.opponent(),
                row.bowler(),
                row.scores(),
                row.sitting());
    }

    /**
     * Reads one row.
     *
     * @param above the row whose values fill this one's empty cells, if any does
     */
    private static Undated row(HeadedTable table, Rules rules, @Nullable Undated above) {
        if (above == null
                && table.has(FileColumn.WEEK)
                && table.cell(FileColumn.WEEK).isEmpty()) {
            throw new Problem("league.empty-week");
        }
        int week = table.has(FileColumn.WEEK)
                ? Limits.week(table.number(
                        FileColumn.WEEK, above == null ? 0 : above.row().week()))
                : 0;
        String date =
                above != null && table.cell(FileColumn.DATE).isEmpty() ? above.date() : table.cell(FileColumn.DATE);
        SheetRows.Written sameTeam =
                above != null && table.cell(FileColumn.TEAM).isEmpty() ? above.row() : null;
        int lane = Limits.inRange(
                "desk.lane",
                table.number(FileColumn.LANE, sameTeam == null ? 0 : sameTeam.lane()),
                0,
                Limits.MOST_LANES);
        String team = filled(table, FileColumn.TEAM, sameTeam == null ? null : sameTeam.team());
        String opponent = filled(table, FileColumn.OPPONENT, sameTeam == null ? null : sameTeam.opponent());
        // What stands in for an absent bowler's games is for the competition's own rules to say.
        boolean isAbsent = table.isAbsent();
        List<Score> scores = table.games().stream()
                .map(cell -> ScoreCells.read(isAbsent ? "absent" : cell, rules))
                .toList();
        return new Undated(
                date,
                new SheetRows.Written(
                        table.place(),
                        week,
                        null,
                        lane,
                        team,
                        opponent,
                        table.cell(FileColumn.BOWLER),
                        scores,
                        sittingOf(table)));
    }

    private static Map<FileColumn, String> sittingOf(HeadedTable table) {
        Map<FileColumn, String> cells = new HashMap<>();
        for (FileColumn column : FileColumn.all()) {
            if (table.has(column)) {
                cells.put(column, table.cell(column));
            }
        }
        return cells;
    }

    private static @Nullable String filled(HeadedTable table, FileColumn heading, @Nullable String above) {
        if (!table.has(heading)) {
            return null;
        }
        return table.cell(heading).isEmpty() ? requireNonNullElse(above, "") : table.cell(heading);
    }

    private static Collection<Undated> readGames(Upload upload, Dates dates, List<Message> faults) {
        Map<List<String>, Undated> nights = new LinkedHashMap<>();
        upload.read(in -> GameFile.read(in, upload.hints(), upload.remarks(), entry -> {
            Limits.inRange("league.rows", nights.size() + faults.size(), 0, HeadedTable.MOST_ROWS);
            if (entry instanceof Entry.Scored game && game.isComplete()) {
                String date = game.facts().date();
                dates.note(date);
                Undated empty = new Undated(
                        date,
                        new SheetRows.Written(
                                game.place(), 0, null, 0, null, null, game.name(), new ArrayList<>(), Map.of()));
                add(
                        game,
                        nights.computeIfAbsent(List.of(Names.person(game.name()), date), key -> empty)
                                .row()
                                .scores());
            } else if (entry instanceof Entry.Passed passed) {
                upload.remarks().skipped(passed.place(), passed.why());
            } else {
                faults.add(entry.place()
                        .in(
                                upload.file(),
                                entry instanceof Entry.Refused refused
                                        ? refused.cause()
                                        : Message.of("games.unfinished")));
            }
        }));
        if (nights.isEmpty() && upload.remarks().hasUnknownGrid()) {
            throw new Problem("common.in-file", upload.file(), Message.of("import.which-columns"));
        }
        return nights.values();
    }

    /** A game goes under its own number, or else after the others. */
    private static void add(Entry.Scored game, List<Score> scores) {
        int own = Math.max(1, game.facts().number());
        int number = own <= scores.size() && scores.get(own - 1).isPresent() ? scores.size() + 1 : own;
        Limits.inRange("stats.games", number, 1, CommonSettings.GAMES.range().max());
        scores.addAll(Collections.nCopies(Math.max(0, number - scores.size()), Score.NONE));
        scores.set(number - 1, Score.of(game.total()));
    }
}
