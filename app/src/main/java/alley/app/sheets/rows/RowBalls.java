package alley.app.sheets.rows;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.sheets.Cells;
import alley.app.sheets.Dates;
import alley.app.sheets.grid.Row;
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
import org.jspecify.annotations.Nullable;

/** The balls of one row, from a column for each ball or each frame. Where cells can be read in several ways, each way is a game. */
record RowBalls(Headings headings, Row row, Rules rules, Dates.@Nullable Order order) {
    private static final Pattern COUNTS = Pattern.compile("(?i)(10|[0-9FX])( *[-/,] *(10|[0-9FX])){1,2}");
    private static final Pattern COUNT_BEFORE_SLASH = Pattern.compile("(10|[0-9]) */ *(10|[0-9])");
    private static final Pattern PIN = Pattern.compile("[0-9]{1,9}");

    /** Every game that the row can be, which is none if it has no balls. */
    List<Game> games() {
        if (headings.has(Column.BALL)) {
            Game game = fromBalls();
            if (!game.balls().isEmpty()) {
                return List.of(detailed(game));
            }
        }
        List<String> frames = frames();
        if (!String.join("", frames).isEmpty()) {
            return fromFrames(frames).stream().map(this::detailed).toList();
        }
        List<String> rolls = headings.numbers(Column.ROLL).stream()
                .map(roll -> headings.cell(row, Column.ROLL, roll, 0))
                .toList();
        return String.join("", rolls).isEmpty() || rolls.size() < Game.FRAMES ? List.of() : fromRolls(rolls);
    }

    /** A frame's heading may be merged over the columns of its balls. */
    List<String> frames() {
        List<String> frames = new ArrayList<>();
        for (int frame = 1; frame <= Game.FRAMES && headings.has(Column.FRAME); frame++) {
            int at = headings.index(Column.FRAME, frame, 0);
            StringBuilder cell = new StringBuilder(plain(row.at(at)));
            headings.mergedWith(at).forEach(more -> cell.append(' ').append(plain(row.at(more))));
            frames.add(cell.toString().strip());
        }
        return frames;
    }

    private static String plain(String cell) {
        return cell.length() > 2
                        && cell.matches("-?[0-9]+[.E][0-9E+]+")
                        && Cells.number(cell).isPresent()
                ? String.valueOf(Cells.number(cell).getAsInt())
                : cell;
    }

    private Game fromBalls() {
        Game game = Game.start(rules);
        for (int frame = 1; frame <= Game.FRAMES; frame++) {
            game = rolled(
                    game,
                    frame,
                    List.of(
                            headings.cell(row, Column.BALL, frame, 1),
                            headings.cell(row, Column.BALL, frame, 2),
                            headings.cell(row, Column.BALL, frame, 3)));
        }
        return game;
    }

    /** A strike may stand in either box, and a box that wasn't needed may hold a zero. */
    private static Game rolled(Game before, int frame, List<String> boxes) {
        Game game = before;
        boolean gap = false;
        for (String box : boxes) {
            String cell = plain(box);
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

    /** The rolls follow one another, or else have a box for each of a score sheet's 21. */
    private List<Game> fromRolls(List<String> rolls) {
        return each(List.of(
                () -> rolls.stream()
                        .filter(cell -> !cell.isEmpty())
                        .reduce(
                                Game.start(rules),
                                (game, cell) -> game.isComplete() && cell.equals("0")
                                        ? game
                                        : game.roll(ball(game, plain(cell))),
                                (first, second) -> second),
                () -> {
                    Game game = Game.start(rules);
                    for (int frame = 1, at = 0; frame <= Game.FRAMES; frame++, at += rules.ballsPerFrame()) {
                        game = rolled(
                                game,
                                frame,
                                rolls.subList(
                                        Math.min(at, rolls.size()),
                                        frame == Game.FRAMES
                                                ? rolls.size()
                                                : Math.min(at + rules.ballsPerFrame(), rolls.size())));
                    }
                    return game;
                }));
    }

    private List<Game> fromFrames(List<String> cells) {
        // Before the tenth, 7/2 can only be two counts, and then the tenth is written so too.
        boolean slashParts = headings.has(Column.PIN_MODE)
                || headings.has(Column.RUNNING_TOTALS)
                || cells.subList(0, Game.FRAMES - 1).stream()
                        .anyMatch(cell -> COUNT_BEFORE_SLASH.matcher(cell).matches());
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
        for (List<Integer> typed : Dates.typed(cell, order)) {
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
        List<Game> legal = each(ways);
        List<Game> whole = legal.stream()
                .filter(game -> game.isComplete() || game.frameNumber() > before.frameNumber())
                .toList();
        return whole.isEmpty() ? legal : whole;
    }

    /** The ways that the rules allow. If there is none, the first way's refusal stands. */
    private static List<Game> each(List<Supplier<Game>> ways) {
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

    /** The game with the leaves, splits and throwers that other columns give. */
    private Game detailed(Game plain) {
        boolean leaves = headings.has(Column.LEAVE)
                && (!headings.has(Column.PIN_MODE)
                        || headings.cell(row, Column.PIN_MODE).equalsIgnoreCase("true"));
        if (!leaves && !headings.has(Column.THROWER) && !headings.has(Column.SPLIT)) {
            return plain;
        }
        Game game = Game.start(rules);
        String thrower = "";
        for (Frame frame : plain.frames()) {
            for (Ball thrown : frame.balls()) {
                int number = game.ballNumber();
                Ball ball = thrown;
                String leave = leaves ? headings.cell(row, Column.LEAVE, frame.number(), number) : "";
                if (!ball.isFoul() && !leave.isEmpty()) {
                    ball = Ball.leaving(leave(leave, game, ball));
                } else if (headings.cell(row, Column.SPLIT, frame.number(), number)
                                .matches("(?i)1|true|yes|y|s")
                        && game.canStrike()) {
                    ball = Ball.split(ball.pins());
                }
                String named = headings.cell(row, Column.THROWER, frame.number(), number);
                thrower = named.isEmpty() ? thrower : named;
                game = game.roll(thrower.isEmpty() ? ball : ball.by(Bowler.named(thrower)));
            }
        }
        return game;
    }

    /** The count tells whether a leave that a spreadsheet turned into a date has been recovered rightly. */
    private Pins leave(String cell, Game game, Ball ball) {
        List<List<Integer>> typed = Dates.typed(cell, null);
        List<List<Integer>> ways = !typed.isEmpty()
                ? typed
                : List.of(PIN.matcher(plain(cell))
                        .results()
                        .map(pin -> Integer.valueOf(pin.group()))
                        .filter(pin -> pin != 0)
                        .toList());
        return ways.stream()
                .filter(pins -> pins.stream().allMatch(rules.pins()::contains))
                .map(pins -> Pins.of(pins.stream().mapToInt(Integer::intValue).toArray()))
                .filter(pins -> {
                    int felled = game.standing() - rules.worthOf(pins);
                    return (game.canStrike() && ball.pins() == rules.rackValue())
                            ? felled >= rules.strikePins()
                            : felled == ball.pins();
                })
                .findFirst()
                .orElseThrow(() -> Refusal.of(Refusal.Code.LEAVE_DISAGREES)
                        .with("frame", game.frameNumber())
                        .with("pins", ball.pins())
                        .with("leave", Cells.shortened(cell)));
    }
}
