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

/** Reads and writes games as bowlers type them: {@code X 7/ 9-}, {@code 10 7 3 9 0}, or five-pin's {@code X L,/}. */
public final class Marks {
    private Marks() {}

    /** Reads a ten-pin game from marks or pin counts. */
    public static Game read(String text) {
        return read(Rules.TENPIN, text);
    }

    /** Reads a game from marks or pin counts. For a line that may have a name or a total, see {@link ScoreLine}. */
    public static Game read(Rules rules, String text) {
        char[] plain = MarkNormalizer.plain(text.toCharArray(), 0, text.length());
        return rules.hasLetterMarks()
                ? FivePinParser.readGame(rules, plain, StatedTotal.NONE)
                : new GameInterpreter(rules, StatedTotal.NONE)
                        .add(GameTokens.of(plain))
                        .game();
    }

    /**
     * Reads the game's next ball: a count, a mark ({@code X / - F}), a split ({@code S8}), or the pins left standing
     * ({@code 7-10}, {@code L7} for a single pin, or {@code L-} for none). In five-pin the entry is a value, a mark, or
     * the pins left standing in braces, followed by {@code F} for a foul.
     */
    public static Ball readBall(Game game, String entry) {
        String plain = MarkNormalizer.plain(entry).strip();
        char[] text = plain.toCharArray();
        if (game.rules().hasLetterMarks()) {
            return FivePinParser.readBall(game, text);
        }
        if (GameTokens.number(text, 0, text.length) != GameTokens.NOT_A_NUMBER) {
            return Ball.of(GameTokens.number(text, 0, text.length));
        }
        if (isLeave(text)) {
            Pins leave = MarkScanner.pins(text, 0, text.length);
            // Bowlers name pins lowest first, so 7-2 is more likely two balls than a leave.
            if (!MarkCharacters.isDigit(text[0]) || leave.toString().equals(plain)) {
                return Ball.leaving(leave);
            }
        }
        MarkScanner scanner = new MarkScanner(true);
        // A lone O, I or L is more likely a typo than a look-alike of 0 or 1.
        if (scanner.scan(text, 0, text.length) != 1 || (text.length == 1 && "OILoil".contains(plain))) {
            throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("mark", MarkCharacters.shortened(entry.strip()));
        }
        return scanner.mark(0).at(game);
    }

    /** Returns whether the text is a leave: L followed by pins (L7), or pins that begin with a dashed pair (7-10). */
    private static boolean isLeave(char[] text) {
        if (text.length < 2) {
            return false;
        }
        boolean lettered = MarkCharacters.upper(text[0]) == 'L';
        int at = lettered ? MarkCharacters.skip(text, 1, text.length, " ") : 0;
        int numbers = 0;
        while (at < text.length && MarkCharacters.isDigit(text[at])) {
            numbers++;
            int afterPin = MarkCharacters.skip(text, at, text.length, MarkCharacters.DIGITS);
            if (afterPin == text.length) {
                return lettered ? numbers <= Pins.ALL.count() : numbers > 1 && numbers <= Pins.ALL.count() + 1;
            }
            if (lettered || numbers > 1) {
                at = MarkCharacters.skip(text, afterPin, text.length, "-, ");
            } else {
                at = text[afterPin] == '-' ? afterPin + 1 : afterPin;
            }
        }
        return lettered && text.length == 2 && text[1] == '-';
    }

    /** Reads the balls of the frame that begins with the game's next ball. A lone dash is a frame of zeros. */
    public static List<Ball> readFrame(Game before, String text) {
        String plain = MarkNormalizer.plain(text).strip();
        String frame = plain.equals("-") ? "- ".repeat(before.rules().ballsPerFrame()) : plain;
        try {
            return before.rules().hasLetterMarks()
                    ? Collections.unmodifiableList(FivePinParser.readFrame(before, frame.toCharArray()))
                    : readCounted(before, GameTokens.of(frame.toCharArray()));
        } catch (Refusal refusal) {
            throw refusal.with("frame", before.frameNumber());
        }
    }

    private static List<Ball> readCounted(Game before, GameTokens words) {
        List<TypedMark> marks = new ArrayList<>();
        MarkScanner scanner = new MarkScanner(true);
        for (int word = 0; word < words.count(); word++) {
            int count = scanner.scan(words.text(), words.start(word), words.end(word));
            for (int mark = 0; mark < count; mark++) {
                marks.add(scanner.mark(mark));
            }
        }
        Game game = before;
        for (TypedMark mark : marks) {
            if (game.isComplete() || game.frameNumber() > before.frameNumber()) {
                throw Refusal.of(Refusal.Code.FRAME_TOO_LONG);
            }
            game = game.roll(mark.at(game));
        }
        List<Ball> balls = game.balls();
        return balls.subList(balls.size() - marks.size(), balls.size());
    }

    /** Writes a game, with its fouls, splits and leaves, in a form that {@link #read} accepts: {@code X S81 F/}. */
    public static String write(Game game) {
        StringBuilder text = new StringBuilder();
        for (Frame frame : game.frames()) {
            write(frame, text.append(frame.number() == 1 ? "" : " "));
        }
        return text.toString();
    }

    /** Writes one frame in a form that {@link #readFrame} accepts. */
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
        // A lone dash could be read as a whole frame of zeros, so a bar after it shows that it is one ball.
        return text.length() == start + 1 && text.charAt(start) == '-' ? text.append('|') : text;
    }
}
