package alley.bowling.notation;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One ball as it was written. What {@code X} and {@code /} mean is settled by the game that it is thrown in. */
record Mark(Kind kind, int pins, @Nullable Pins leave, String text) {
    enum Kind {
        STRIKE,
        SPARE,
        FOUL,
        SPLIT,
        COUNT
    }

    private static final String REST = "|(?<plain>[-X/FG0-9OIL]))(?:\\{(?<leave>[0-9-]*)\\})?";
    private static final String SPLIT = "\\|*(?:S(?<split>[0-9])|\\((?<circled>[0-9])\\)";
    private static final Pattern WITH_TENS = Pattern.compile(SPLIT + "|(?<ten>10)" + REST + "\\|*");
    private static final Pattern WITHOUT_TENS = Pattern.compile(SPLIT + "|(?<ten>(?!))" + REST + "\\|*");

    static Mark count(int pins) {
        return new Mark(Kind.COUNT, pins, null, String.valueOf(pins));
    }

    /**
     * The marks of one word.
     *
     * @param tens whether {@code 10} is one ball, or a one and a zero
     */
    static List<Mark> allIn(String word, boolean tens) {
        String upper = word.toUpperCase(Locale.ROOT);
        Matcher match = (tens ? WITH_TENS : WITHOUT_TENS).matcher(upper);
        List<Mark> marks = new ArrayList<>();
        for (int at = 0; at < upper.length(); at = match.end()) {
            if (!match.region(at, upper.length()).lookingAt()) {
                throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("mark", shortened(word));
            }
            marks.add(of(match));
        }
        return marks;
    }

    static String shortened(String word) {
        return word.codePointCount(0, word.length()) > 20
                ? word.substring(0, word.offsetByCodePoints(0, 20)) + "..."
                : word;
    }

    private static Mark of(Matcher match) {
        Pins leave = match.group("leave") == null ? null : pins(match.group("leave"));
        String split = match.group("split") != null ? match.group("split") : match.group("circled");
        if (split != null) {
            return new Mark(Kind.SPLIT, Integer.parseInt(split), leave, split);
        }
        String text = match.group("ten") != null ? "10" : match.group("plain");
        return switch (text) {
            case "X" -> new Mark(Kind.STRIKE, 0, leave, text);
            case "/" -> new Mark(Kind.SPARE, 0, leave, text);
            case "F" -> new Mark(Kind.FOUL, 0, null, text);
            case "-", "G", "O" -> new Mark(Kind.COUNT, 0, leave, text);
            case "I", "L" -> new Mark(Kind.COUNT, 1, leave, text);
            default -> new Mark(Kind.COUNT, Integer.parseInt(text), leave, text);
        };
    }

    /** Pin numbers with anything else between them. */
    static Pins pins(String numbers) {
        return Pins.of(Pattern.compile("[0-9]{1,9}")
                .matcher(numbers)
                .results()
                .mapToInt(pin -> Integer.parseInt(pin.group()))
                .toArray());
    }

    /** The ball that this mark stands for as the game's next. */
    Ball at(Game game) {
        if (game.isComplete()) {
            throw refusal(Refusal.Code.GAME_OVER, game);
        }
        if (kind == Kind.STRIKE && !game.canStrike()) {
            int down = Pins.ALL.count() - game.standing();
            throw refusal(Refusal.Code.NOT_A_STRIKE, game)
                    .with("meant", game.canSpare() ? (down == 0 ? "-" : down) + "/" : game.standing());
        }
        if (kind == Kind.SPARE && !game.canSpare()) {
            throw refusal(Refusal.Code.NOT_A_SPARE, game);
        }
        int felled = kind == Kind.STRIKE || kind == Kind.SPARE ? game.standing() : pins;
        if (leave == null) {
            return kind == Kind.FOUL ? Ball.foul() : kind == Kind.SPLIT ? Ball.split(felled) : Ball.of(felled);
        }
        int byLeave = game.standing() - leave.count();
        if (kind == Kind.STRIKE ? byLeave < game.rules().strikePins() : byLeave != felled) {
            throw refusal(Refusal.Code.LEAVE_DISAGREES, game)
                    .with("pins", felled)
                    .with("leave", leave);
        }
        return Ball.leaving(leave);
    }

    static Refusal refusal(Refusal.Code code, Game game) {
        return Refusal.of(code).with("frame", game.frameNumber());
    }
}
