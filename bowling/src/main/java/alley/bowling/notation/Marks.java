package alley.bowling.notation;

import static java.util.stream.Collectors.joining;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Reads and writes games as bowlers type them, such as {@code X 7/ 9-} or {@code 10 7 3 9 0}. */
public final class Marks {
    private static final Pattern LEAVE =
            Pattern.compile("(?:L *[0-9]+|[0-9]+-[0-9]+)(?:[-, ]+[0-9]+){0,9}|L-", Pattern.CASE_INSENSITIVE);

    private static final Pattern DASHED_COUNTS = Pattern.compile("(?:(?:10|[0-9])-){2,30}(?:10|[0-9])");

    private Marks() {}

    /** The ten-pin game that these marks or counts describe. */
    public static Game read(String text) {
        return read(Rules.TENPIN, text);
    }

    /** The game that these marks or counts describe. For a line that may have a name or a total, see {@link ScoreLine}. */
    public static Game read(Rules rules, String text) {
        return Reading.choose(readings(rules, Words.of(Glyphs.plain(text)), OptionalInt.empty()));
    }

    /** Every way in which the words may be meant. */
    static List<Reading> readings(Rules rules, List<String> words, OptionalInt stated) {
        if (areCounts(words)) {
            return List.of(new Reading(rules, words, stated, Reading.Style.COUNTS, true));
        }
        List<Reading> readings = new ArrayList<>();
        if (words.size() == 1 && DASHED_COUNTS.matcher(words.get(0)).matches()) {
            List<String> counts = List.of(words.get(0).split("-", -1));
            readings.add(new Reading(rules, counts, stated, Reading.Style.COUNTS, true));
            if (counts.contains("0")) {
                return readings;
            }
        }
        // Someone who writes a zero as a dash would write a one and a zero as 1-.
        boolean oneZero = words.stream().anyMatch(word -> word.contains("10"))
                && words.stream()
                        .noneMatch(word -> word.replaceAll("\\{[0-9-]*+}", "").contains("-"));
        readings.add(new Reading(rules, words, stated, Reading.Style.MARKS, true));
        if (oneZero) {
            readings.add(new Reading(rules, words, stated, Reading.Style.MARKS, false));
        }
        if (words.contains("-")) {
            readings.add(new Reading(rules, words, stated, Reading.Style.DASH_FRAMES, true));
        }
        return readings;
    }

    /** Numbers are counts when none is over 10, or when most are one digit and the others must be slips or a total. */
    private static boolean areCounts(List<String> words) {
        if (!words.stream().allMatch(Words::isNumber)) {
            return false;
        }
        long big = words.stream()
                .filter(word -> Integer.parseInt(word) > Pins.ALL.count())
                .count();
        long digits = words.stream().filter(word -> word.length() == 1).count();
        boolean endsInTotal = big == 1
                && words.size() > Game.FRAMES
                && Integer.parseInt(words.get(words.size() - 1)) > Pins.ALL.count();
        return big == 0 || digits > big || endsInTotal;
    }

    /**
     * One entry as the game's next ball: a count, a mark ({@code X / - F}), a split ({@code S8}), or the pins left
     * standing ({@code 7-10}, {@code L7} for a single pin, or {@code L-} for none).
     */
    public static Ball readBall(Game game, String entry) {
        String plain = Glyphs.plain(entry).strip();
        if (Words.isNumber(plain)) {
            return Ball.of(Integer.parseInt(plain));
        }
        if (LEAVE.matcher(plain).matches()) {
            Pins leave = Mark.pins(plain);
            // Pins are named lowest first, so 7-2 is more likely two balls than a leave.
            if (!Character.isDigit(plain.charAt(0)) || leave.toString().equals(plain)) {
                return Ball.leaving(leave);
            }
        }
        List<Mark> marks = Mark.allIn(plain, true);
        // A letter by itself is a slip of the finger sooner than a look-alike of a digit.
        if (marks.size() != 1 || plain.matches("(?i)[OIL]")) {
            throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("mark", Mark.shortened(entry.strip()));
        }
        return marks.get(0).at(game);
    }

    /** The balls of one frame, which begins with the game's next ball. A dash by itself is a frame of zeros. */
    public static List<Ball> readFrame(Game before, String text) {
        String plain = Glyphs.plain(text).strip();
        List<Mark> marks = new ArrayList<>();
        Game game = before;
        try {
            if (plain.equals("-")) {
                marks.addAll(Collections.nCopies(before.rules().ballsPerFrame(), Mark.count(0)));
            } else {
                Words.of(plain).forEach(word -> marks.addAll(Mark.allIn(word, true)));
            }
            for (Mark mark : marks) {
                if (game.isComplete() || game.frameNumber() > before.frameNumber()) {
                    throw Refusal.of(Refusal.Code.FRAME_TOO_LONG);
                }
                game = game.roll(mark.at(game));
            }
        } catch (Refusal refusal) {
            throw refusal.with("frame", before.frameNumber());
        }
        List<Ball> balls = game.balls();
        return balls.subList(balls.size() - marks.size(), balls.size());
    }

    /** The game as marks that {@link #read} gives back, with its fouls, splits and leaves: {@code X 8{7-10}1 F/}. */
    public static String write(Game game) {
        return game.frames().stream().map(Marks::write).collect(joining(" "));
    }

    /** One frame as marks that {@link #readFrame} gives back. */
    public static String write(Frame frame) {
        StringBuilder text = new StringBuilder();
        List<String> marks = frame.marks();
        List<Ball> balls = frame.balls();
        for (int i = 0; i < marks.size(); i++) {
            Ball ball = balls.get(i);
            text.append(ball.isSplit() && ball.leave().isEmpty() ? "S" : "").append(marks.get(i));
            ball.leave().ifPresent(leave -> text.append('{').append(leave).append('}'));
        }
        // By itself a dash could be a whole frame.
        return "-".contentEquals(text) ? "-|" : text.toString();
    }
}
