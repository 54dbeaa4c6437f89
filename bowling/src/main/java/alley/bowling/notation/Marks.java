package alley.bowling.notation;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads and writes games as bowlers type them, such as {@code X 7/ 9-} or {@code 10 7 3 9 0}, and in five-pin {@code X H,5,5 L,/}. */
public final class Marks {
    private Marks() {}

    /** The ten-pin game that these marks or counts describe. */
    public static Game read(String text) {
        return read(Rules.TENPIN, text);
    }

    /** The game that these marks or counts describe. For a line that may have a name or a total, see {@link ScoreLine}. */
    public static Game read(Rules rules, String text) {
        char[] plain = Glyphs.plain(text.toCharArray(), 0, text.length());
        return rules.hasLetterMarks()
                ? FivePin.readGame(rules, plain, StatedTotal.NONE)
                : new Readings(rules, StatedTotal.NONE).add(Words.of(plain)).game();
    }

    /**
     * One entry as the game's next ball: a count, a mark ({@code X / - F}), a split ({@code S8}), or the pins left
     * standing ({@code 7-10}, {@code L7} for a single pin, or {@code L-} for none). In five-pin it is a value, a mark, or
     * the pins left standing in braces, with an {@code F} after it for a foul.
     */
    public static Ball readBall(Game game, String entry) {
        String plain = Glyphs.plain(entry).strip();
        char[] text = plain.toCharArray();
        if (game.rules().hasLetterMarks()) {
            return FivePin.readBall(game, text);
        }
        if (Words.number(text, 0, text.length) != Words.NOT_A_NUMBER) {
            return Ball.of(Words.number(text, 0, text.length));
        }
        if (isLeave(text)) {
            Pins leave = Scanner.pins(text, 0, text.length);
            // Pins are named lowest first, so 7-2 is more likely two balls than a leave.
            if (!Letters.isDigit(text[0]) || leave.toString().equals(plain)) {
                return Ball.leaving(leave);
            }
        }
        Scanner scanner = new Scanner(true);
        // A letter by itself is a slip of the finger sooner than a look-alike of a digit.
        if (scanner.scan(text, 0, text.length) != 1 || (text.length == 1 && "OILoil".contains(plain))) {
            throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("mark", Letters.shortened(entry.strip()));
        }
        return scanner.mark(0).at(game);
    }

    /** An L and then pins, or two pins with a dash between them, and then any more. */
    private static boolean isLeave(char[] text) {
        if (text.length < 2) {
            return false;
        }
        boolean lettered = Letters.upper(text[0]) == 'L';
        int at = after(text, lettered ? 1 : 0, lettered ? " " : "");
        int numbers = 0;
        while (at < text.length && Letters.isDigit(text[at])) {
            numbers++;
            int end = after(text, at, "0123456789");
            if (end == text.length) {
                return lettered ? numbers <= Pins.ALL.count() : numbers > 1 && numbers <= Pins.ALL.count() + 1;
            }
            at = lettered || numbers > 1 ? after(text, end, "-, ") : end + (text[end] == '-' ? 1 : 0);
        }
        return lettered && text.length == 2 && text[1] == '-';
    }

    private static int after(char[] text, int start, String characters) {
        int at = start;
        while (at < text.length && characters.indexOf(text[at]) >= 0) {
            at++;
        }
        return at;
    }

    /** The balls of one frame, which begins with the game's next ball. A dash by itself is a frame of zeros. */
    public static List<Ball> readFrame(Game before, String text) {
        String plain = Glyphs.plain(text).strip();
        String frame = plain.equals("-") ? "- ".repeat(before.rules().ballsPerFrame()) : plain;
        try {
            return before.rules().hasLetterMarks()
                    ? Collections.unmodifiableList(FivePin.readFrame(before, frame.toCharArray()))
                    : readCounted(before, Words.of(frame.toCharArray()));
        } catch (Refusal refusal) {
            throw refusal.with("frame", before.frameNumber());
        }
    }

    private static List<Ball> readCounted(Game before, Words words) {
        List<Mark> marks = new ArrayList<>();
        Scanner scanner = new Scanner(true);
        for (int word = 0; word < words.count(); word++) {
            int count = scanner.scan(words.text(), words.start(word), words.end(word));
            for (int mark = 0; mark < count; mark++) {
                marks.add(scanner.mark(mark));
            }
        }
        Game game = before;
        for (Mark mark : marks) {
            if (game.isComplete() || game.frameNumber() > before.frameNumber()) {
                throw Refusal.of(Refusal.Code.FRAME_TOO_LONG);
            }
            game = game.roll(mark.at(game));
        }
        List<Ball> balls = game.balls();
        return balls.subList(balls.size() - marks.size(), balls.size());
    }

    /** The game as marks that {@link #read} gives back, with its fouls, splits and leaves: {@code X 8{7-10}1 F/}. */
    public static String write(Game game) {
        StringBuilder text = new StringBuilder();
        for (Frame frame : game.frames()) {
            write(frame, text.append(frame.number() == 1 ? "" : " "));
        }
        return text.toString();
    }

    /** One frame as marks that {@link #readFrame} gives back. */
    public static String write(Frame frame) {
        return write(frame, new StringBuilder()).toString();
    }

    private static StringBuilder write(Frame frame, StringBuilder text) {
        int start = text.length();
        List<String> marks = frame.marks();
        List<Ball> balls = frame.balls();
        for (int i = 0; i < marks.size(); i++) {
            Ball ball = balls.get(i);
            text.append(i > 0 ? frame.markSeparator() : "");
            text.append(ball.isSplit() && ball.leave().isEmpty() ? "S" : "").append(marks.get(i));
            if (ball.leave().isPresent()) {
                text.insert(
                        text.length() - (ball.isFoul() ? 1 : 0),
                        "{" + ball.leave().get() + "}");
            }
        }
        // By itself a dash could be a whole frame.
        return text.length() == start + 1 && text.charAt(start) == '-' ? text.append('|') : text;
    }
}
