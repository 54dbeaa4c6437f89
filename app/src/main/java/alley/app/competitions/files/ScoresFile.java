package alley.app.competitions.files;

import static java.util.Objects.requireNonNullElse;

import alley.app.competitions.FormatModule;
import alley.app.competitions.ImportedScores;
import alley.app.competitions.columns.FileColumn;
import alley.app.competitions.rules.Limits;
import alley.app.competitions.rules.ScoreCells;
import alley.app.sheets.DateParser;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.layouts.GameFileReader;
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
public record ScoresFile(String file, List<ImportedScores.ScoreRow> rows) {
    /** A row whose date can be read only when all the file's dates are known. */
    private record UndatedRow(String date, ImportedScores.ScoreRow row) {}

    /** Any other sheet that {@code alley score} reads will do too, with each bowler's games in order. */
    public static ScoresFile read(UploadedFile upload, FormatModule module) {
        String file = upload.file();
        DateParser dates = new DateParser(upload.hints().order(), LocalDate.now(ZoneId.systemDefault()));
        List<UndatedRow> rows = new ArrayList<>();
        List<Message> faults = new ArrayList<>();
        if (!readHeaded(upload, module, dates, rows, faults)) {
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
    private static boolean readHeaded(
            UploadedFile upload, FormatModule module, DateParser dates, List<UndatedRow> rows, List<Message> faults) {
        Set<FileColumn> wanted = new HashSet<>(FileColumn.OF_SCORES);
        wanted.addAll(module.scoreColumns());
        ReadOptions hints = upload.hints();
        try {
            return HeadedTable.read(upload, wanted, faults, table -> {
                UndatedRow row = row(
                        table, hints.rules(), hints.fillDown() && !rows.isEmpty() ? rows.get(rows.size() - 1) : null);
                dates.note(row.date());
                rows.add(row);
            });
        } catch (HeadedTable.GamesTwice twice) {
            return false;
        }
    }

    private static ImportedScores.ScoreRow dated(ImportedScores.ScoreRow row, @Nullable LocalDate date) {
        return new ImportedScores.ScoreRow(
                row.place(),
                row.session(),
                date,
                row.lane(),
                row.team(),
                row.opponent(),
                row.bowler(),
                row.scores(),
                row.sessionCells());
    }

    /**
     * Reads one row.
     *
     * @param above the row whose values fill this one's empty cells, if any does
     */
    private static UndatedRow row(HeadedTable table, Rules rules, @Nullable UndatedRow above) {
        if (above == null
                && table.has(FileColumn.WEEK)
                && table.cell(FileColumn.WEEK).isEmpty()) {
            throw new Problem("league.empty-week");
        }
        int session = table.has(FileColumn.WEEK)
                ? Limits.session(table.number(
                        FileColumn.WEEK, above == null ? 0 : above.row().session()))
                : 0;
        String date =
                above != null && table.cell(FileColumn.DATE).isEmpty() ? above.date() : table.cell(FileColumn.DATE);
        ImportedScores.ScoreRow sameTeam =
                above != null && table.cell(FileColumn.TEAM).isEmpty() ? above.row() : null;
        int lane = Limits.inRange(
                "desk.lane",
                table.number(FileColumn.LANE, sameTeam == null ? 0 : sameTeam.lane()),
                0,
                Limits.MAX_LANES);
        String team = filled(table, FileColumn.TEAM, sameTeam == null ? null : sameTeam.team());
        String opponent = filled(table, FileColumn.OPPONENT, sameTeam == null ? null : sameTeam.opponent());
        // What stands in for an absent bowler's games is for the competition's own rules to say.
        boolean isAbsent = table.isAbsent();
        List<Score> scores = table.games().stream()
                .map(cell -> ScoreCells.read(isAbsent ? "absent" : cell, rules))
                .toList();
        return new UndatedRow(
                date,
                new ImportedScores.ScoreRow(
                        table.place(),
                        session,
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

    private static Collection<UndatedRow> readGames(UploadedFile upload, DateParser dates, List<Message> faults) {
        Map<List<String>, UndatedRow> nights = new LinkedHashMap<>();
        upload.read(in -> GameFileReader.read(in, upload.hints(), upload.remarks(), entry -> {
            Limits.inRange("league.rows", nights.size() + faults.size(), 0, HeadedTable.MAX_ROWS);
            if (entry instanceof ParsedLine.ParsedGame game && game.isComplete()) {
                String date = game.facts().date();
                dates.note(date);
                UndatedRow empty = new UndatedRow(
                        date,
                        new ImportedScores.ScoreRow(
                                game.place(), 0, null, 0, null, null, game.name(), new ArrayList<>(), Map.of()));
                add(
                        game,
                        nights.computeIfAbsent(List.of(Names.person(game.name()), date), key -> empty)
                                .row()
                                .scores());
            } else if (entry instanceof ParsedLine.SkippedLine passed) {
                upload.remarks().skipped(passed.place(), passed.why());
            } else {
                faults.add(entry.place()
                        .in(
                                upload.file(),
                                entry instanceof ParsedLine.RefusedLine refused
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
    private static void add(ParsedLine.ParsedGame game, List<Score> scores) {
        int own = Math.max(1, game.facts().number());
        int number = own <= scores.size() && scores.get(own - 1).isPresent() ? scores.size() + 1 : own;
        Limits.inRange("stats.games", number, 1, CommonSettings.GAMES.range().max());
        scores.addAll(Collections.nCopies(Math.max(0, number - scores.size()), Score.NONE));
        scores.set(number - 1, Score.of(game.total()));
    }
}
