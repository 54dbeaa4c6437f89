package alley.app.leagues;

import alley.app.leagues.Headed.Heading;
import alley.app.sheets.Dates;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.sheets.Source;
import alley.app.sheets.grid.Bounded;
import alley.app.sheets.layouts.Entry;
import alley.app.sheets.layouts.GameFile;
import alley.app.sheets.write.SheetWriter;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.league.Line;
import alley.bowling.league.Score;
import alley.bowling.league.Season;
import alley.bowling.league.Setting;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A league's scores as a sheet: a row for each bowler and night. */
public record ScoresFile(String file, List<Written> rows, Dates dates) {
    /** One row. What its file has no column for is null or 0, and is then taken from the league. */
    record Written(
            Place place,
            int week,
            String date,
            int lane,
            @Nullable String team,
            @Nullable String opponent,
            Line line) {}

    /** Any other sheet that {@code alley score} reads will do too, with each bowler's games in order. */
    public static ScoresFile read(String file, Source source, Hints hints) {
        ScoresFile scores = new ScoresFile(
                file, new ArrayList<>(), new Dates(hints.order(), LocalDate.now(ZoneId.systemDefault())));
        List<Message> faults = new ArrayList<>();
        if (!Headed.read(file, source, hints, true, faults, row -> scores.add(row, hints.fillDown()))) {
            scores.readGames(source, hints, faults);
        }
        if (!faults.isEmpty() || scores.rows.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.no-scores", file) : Problem.all(faults);
        }
        try {
            scores.dates.settle();
        } catch (Problem ambiguous) {
            throw new Problem("common.in-file", file, ambiguous);
        }
        return scores;
    }

    private void add(Headed row, boolean fillDown) {
        Written above = fillDown && !rows.isEmpty()
                ? rows.get(rows.size() - 1)
                : new Written(row.place(), 0, "", 0, "", "", new Line("", List.of()));
        boolean sameTeam = row.cell(Heading.TEAM).isEmpty();
        int week = row.number(Heading.WEEK, above.week());
        String date = row.cell(Heading.DATE).isEmpty() ? above.date() : row.cell(Heading.DATE);
        dates.note(date);
        rows.add(new Written(
                row.place(),
                row.has(Heading.WEEK) ? Checks.inRange("league.week", week, 1, Season.MOST_WEEKS) : 0,
                date,
                Checks.inRange(
                        "desk.lane", row.number(Heading.LANE, sameTeam ? above.lane() : 0), 0, Checks.MOST_LANES),
                !row.has(Heading.TEAM) ? null : sameTeam ? above.team() : row.cell(Heading.TEAM),
                !row.has(Heading.OPPONENT)
                        ? null
                        : sameTeam && row.cell(Heading.OPPONENT).isEmpty()
                                ? above.opponent()
                                : row.cell(Heading.OPPONENT),
                new Line(
                        row.cell(Heading.BOWLER),
                        row.games().stream().map(ScoreCells::read).toList())));
    }

    private void readGames(Source source, Hints hints, List<Message> faults) {
        Map<List<String>, Written> nights = new LinkedHashMap<>();
        try (InputStream in = Bounded.file(source.open())) {
            GameFile.read(in, hints, entry -> {
                Checks.inRange("league.rows", nights.size() + faults.size(), 0, Headed.MOST_ROWS);
                if (entry instanceof Entry.Scored game && game.isComplete()) {
                    dates.note(game.details().date());
                    nights.compute(
                            List.of(Names.key(game.name()), game.details().date()), (key, before) -> {
                                Line line = before == null ? new Line(game.name(), List.of()) : before.line();
                                int number = Checks.inRange(
                                        "stats.games",
                                        Math.max(
                                                game.details().number(),
                                                line.score(Math.max(
                                                                        0,
                                                                        game.details()
                                                                                        .number()
                                                                                - 1))
                                                                .isPresent()
                                                        ? line.scores().size() + 1
                                                        : 1),
                                        1,
                                        Setting.GAMES.most());
                                return new Written(
                                        before == null ? game.place() : before.place(),
                                        0,
                                        game.details().date(),
                                        0,
                                        null,
                                        null,
                                        line.with(number - 1, Score.of(game.total())));
                            });
                } else if (!(entry instanceof Entry.Passed)) {
                    faults.add(entry.place()
                            .in(
                                    file,
                                    entry instanceof Entry.Refused refused
                                            ? refused.cause()
                                            : Message.of("games.unfinished")));
                }
            });
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        }
        rows.addAll(nights.values());
    }

    /** A fixture is written as a row that names no one and is pending. */
    public static void write(Season season, OutputStream out) throws IOException {
        int games = season.settings().games();
        List<String> header = Stream.concat(
                        Stream.of("week", "date", "lane", "team", "opponent", "bowler"),
                        IntStream.rangeClosed(1, games).mapToObj(game -> "game" + game))
                .toList();
        SheetWriter.write(
                SheetWriter.Kind.CSV,
                out,
                header,
                row -> season.cards().forEach(card -> {
                    for (Line line : card.lines().isEmpty()
                            ? List.of(new Line("", Collections.nCopies(games, Score.PENDING)))
                            : card.lines()) {
                        List<@Nullable Object> cells = new ArrayList<>(Arrays.<@Nullable Object>asList(
                                card.week(),
                                card.date(),
                                card.lane() == 0 ? null : card.lane(),
                                card.team(),
                                card.opponent(),
                                line.bowler()));
                        IntStream.range(0, games).forEach(game -> cells.add(line.score(game)));
                        row.accept(cells);
                    }
                }));
    }
}
