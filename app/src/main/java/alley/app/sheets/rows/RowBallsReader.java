package alley.app.sheets.rows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.sheets.CellText;
import alley.app.sheets.DateParser;
import alley.app.sheets.grid.TableRow;
import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the balls of a row that has a column for each ball or frame. Ambiguous cells give several possible games, of
 * which {@link RowGamesReader} picks one. A BALL column is numbered within its frame, and a ROLL column through the game.
 *
 * @param order the file's date order, or null, for reading back frames that a spreadsheet turned into dates
 */
record RowBallsReader(GameColumns columns, TableRow row, Rules rules, DateParser.@Nullable DateOrder order) {
    private static final Pattern COUNTS = Pattern.compile("(?i)(10|[0-9FX])( *[-/,] *(10|[0-9FX])){1,2}");
    private static final Pattern COUNT_BEFORE_SLASH = Pattern.compile("(10|[0-9]) */ *(10|[0-9])");
    private static final Pattern PIN = Pattern.compile("[0-9]{1,9}");

    /** Returns every game that the row could mean, or an empty list if the row has no balls. */
    List<Game> games() {
        if (columns.has(ColumnType.BALL)) {
            Game game = fromBalls();
            if (!game.balls().isEmpty()) {
                return List.of(withBallDetails(game));
            }
        }
        List<String> frames = frames();
        if (!String.join("", frames).isEmpty()) {
            return fromFrames(frames).stream().map(this::withBallDetails).toList();
        }
        List<String> rolls = columns.numbers(ColumnType.ROLL).stream()
                .map(roll -> columns.cell(row, ColumnType.ROLL, roll, 0))
                .toList();
        if (String.join("", rolls).isEmpty() || rolls.size() < Game.FRAMES) {
            return List.of();
        }
        return legalReadings(List.of(() -> asConsecutiveBalls(rolls), () -> asScoreSheetBoxes(rolls)));
    }

    /** Returns the text of each frame, joining the cells under a heading that is merged over a frame's balls. */
    List<String> frames() {
        List<String> frames = new ArrayList<>();
        for (int frame = 1; frame <= Game.FRAMES && columns.has(ColumnType.FRAME); frame++) {
            int at = columns.index(ColumnType.FRAME, frame, 0);
            StringBuilder cell = new StringBuilder(withoutDecimals(row.at(at)));
            columns.mergedWith(at).forEach(more -> cell.append(' ').append(withoutDecimals(row.at(more))));
            frames.add(cell.toString().strip());
        }
        return frames;
    }

    private static String withoutDecimals(String cell) {
        boolean isDecimal = cell.length() > 2 && cell.matches("-?[0-9]+[.E][0-9E+]+") && CellText.isNumber(cell);
        return isDecimal ? String.valueOf(CellText.number(cell).getAsInt()) : cell;
    }

    private Game fromBalls() {
        Game game = Game.start(rules);
        for (int frame = 1; frame <= Game.FRAMES; frame++) {
            List<String> boxes = new ArrayList<>();
            for (int ball = 1; ball <= 3; ball++) {
                boxes.add(columns.cell(row, ColumnType.BALL, frame, ball));
            }
            game = rollFrame(game, frame, boxes);
        }
        return game;
    }

    /** Rolls the boxes of one frame. A strike may be in either box, and an unused box may hold a zero. */
    private static Game rollFrame(Game before, int frame, List<String> boxes) {
        Game game = before;
        boolean gap = false;
        for (String box : boxes) {
            String cell = withoutDecimals(box);
            boolean over = game.isComplete() || game.frameNumber() > frame;
            if (!cell.isEmpty() && !(over && (cell.equals("0") || cell.equals("-")))) {
                if (over || game.frameNumber() < frame || (gap && !cell.equalsIgnoreCase("X"))) {
                    throw Refusal.of(over ? Refusal.Code.FRAME_TOO_LONG : Refusal.Code.FRAME_UNFINISHED)
                            .with("frame", Math.min(frame, game.frameNumber()));
                }
                game = game.roll(ball(game, cell));
            }
            gap |= cell.isEmpty();
        }
        return game;
    }

    private static Ball ball(Game game, String cell) {
        try {
            boolean digit = cell.length() == 1 && cell.charAt(0) >= '0' && cell.charAt(0) <= '9';
            return digit ? Ball.of(cell.charAt(0) - '0') : Marks.readBall(game, cell);
        } catch (Refusal refusal) {
            throw refusal.with("frame", game.frameNumber());
        }
    }

    private Game asConsecutiveBalls(List<String> rolls) {
        Game game = Game.start(rules);
        for (String cell : rolls) {
            if (!cell.isEmpty() && !(game.isComplete() && cell.equals("0"))) {
                game = game.roll(ball(game, withoutDecimals(cell)));
            }
        }
        return game;
    }

    private Game asScoreSheetBoxes(List<String> rolls) {
        Game game = Game.start(rules);
        for (int frame = 1; frame <= Game.FRAMES; frame++) {
            int from = Math.min((frame - 1) * rules.ballsPerFrame(), rolls.size());
            int to = frame == Game.FRAMES ? rolls.size() : Math.min(frame * rules.ballsPerFrame(), rolls.size());
            game = rollFrame(game, frame, rolls.subList(from, to));
        }
        return game;
    }

    private List<Game> fromFrames(List<String> cells) {
        // In the tenth frame, 7/2 may be a spare and a 2, or a 7 and a 2. In an earlier frame it must be a 7 and a 2,
        // which shows that this row's slashes only separate pin counts. slashParts is true for such a row.
        boolean slashParts = columns.hasAny(ColumnType.PIN_MODE, ColumnType.RUNNING_TOTALS)
                || cells.subList(0, Game.FRAMES - 1).stream().anyMatch(COUNT_BEFORE_SLASH.asMatchPredicate());
        List<Game> games = List.of(Game.start(rules));
        for (int frame = 1; frame <= Game.FRAMES; frame++) {
            if (!cells.get(frame - 1).isEmpty()) {
                Game before = games.get(0);
                if (before.frameNumber() < frame) {
                    throw Refusal.of(Refusal.Code.FRAME_UNFINISHED).with("frame", before.frameNumber());
                }
                int from = before.balls().size();
                List<List<Ball>> ways = frame(before, cells.get(frame - 1), slashParts).stream()
                        .map(game -> game.balls().subList(from, game.balls().size()))
                        .toList();
                games = games.stream()
                        .flatMap(game -> ways.stream().map(game::roll))
                        .toList();
            }
        }
        return games;
    }

    private List<Game> frame(Game before, String cell, boolean slashParts) {
        List<String> texts = new ArrayList<>();
        for (List<Integer> typed : DateParser.typed(cell, order)) {
            texts.add(typed.stream().map(String::valueOf).collect(joining("/")));
        }
        List<Supplier<Game>> ways = new ArrayList<>();
        for (String text : texts.isEmpty() ? List.of(cell) : texts) {
            boolean counts = COUNTS.matcher(text).matches();
            if (counts) {
                ways.add(() -> before.roll(Marks.readFrame(before, text.replaceAll(" *[-/,] *", " "))));
            }
            if (!(counts && slashParts)) {
                ways.add(() -> before.roll(Marks.readFrame(before, text)));
            }
        }
        List<Game> legal = legalReadings(ways);
        List<Game> whole = legal.stream()
                .filter(game -> game.isComplete() || game.frameNumber() > before.frameNumber())
                .toList();
        return whole.isEmpty() ? legal : whole;
    }

    /** Returns the games of the readings that the rules allow. If all fail, throws the first reading's refusal. */
    static List<Game> legalReadings(List<Supplier<Game>> ways) {
        List<Game> games = new ArrayList<>();
        Refusal first = null;
        for (Supplier<Game> way : ways) {
            try {
                games.add(way.get());
            } catch (Refusal refusal) {
                first = first == null ? refusal : first;
            }
        }
        if (games.isEmpty()) {
            throw requireNonNull(first);
        }
        return games.size() == 1 ? games : games.stream().distinct().toList();
    }

    /** Returns the game with the leaves, splits and bowlers that other columns give for its balls. */
    private Game withBallDetails(Game plain) {
        boolean isPinMode = columns.cell(row, ColumnType.PIN_MODE).equalsIgnoreCase("true");
        boolean leaves = columns.has(ColumnType.LEAVE) && (isPinMode || !columns.has(ColumnType.PIN_MODE));
        if (!leaves && !columns.has(ColumnType.THROWER) && !columns.has(ColumnType.SPLIT)) {
            return plain;
        }
        Game game = Game.start(rules);
        String thrower = "";
        for (Frame frame : plain.frames()) {
            for (Ball thrown : frame.balls()) {
                int number = game.ballNumber();
                Ball ball = thrown;
                String leave = leaves ? columns.cell(row, ColumnType.LEAVE, frame.number(), number) : "";
                String split = columns.cell(row, ColumnType.SPLIT, frame.number(), number);
                if (!ball.isFoul() && !leave.isEmpty()) {
                    ball = Ball.leaving(leave(leave, game, ball));
                } else if (split.matches("(?i)1|true|yes|y|s") && game.canStrike()) {
                    ball = Ball.split(ball.pins());
                }
                String named = columns.cell(row, ColumnType.THROWER, frame.number(), number);
                thrower = named.isEmpty() ? thrower : named;
                game = game.roll(thrower.isEmpty() ? ball : ball.by(Bowler.named(thrower)));
            }
        }
        return game;
    }

    /** Parses a leave. If a spreadsheet turned the leave into a date, the ball's pin count selects the reading. */
    private Pins leave(String cell, Game game, Ball ball) {
        List<List<Integer>> readings = DateParser.typed(cell, null);
        if (readings.isEmpty()) {
            Stream<Integer> numbers =
                    PIN.matcher(withoutDecimals(cell)).results().map(pin -> Integer.valueOf(pin.group()));
            readings = List.of(numbers.filter(pin -> pin != 0).toList());
        }
        boolean isStrike = game.canStrike() && ball.pins() == rules.rackValue();
        for (List<Integer> numbers : readings) {
            if (numbers.stream().allMatch(rules.pins()::contains)) {
                Pins pins = Pins.of(numbers.stream().mapToInt(Integer::intValue).toArray());
                int felled = game.standing() - rules.worthOf(pins);
                if (isStrike ? felled >= rules.strikePins() : felled == ball.pins()) {
                    return pins;
                }
            }
        }
        throw Refusal.of(Refusal.Code.LEAVE_DISAGREES)
                .with("frame", game.frameNumber())
                .with("pins", ball.pins())
                .with("leave", CellText.shortened(cell));
    }
}
