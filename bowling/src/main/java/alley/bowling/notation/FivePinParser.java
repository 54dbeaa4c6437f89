package alley.bowling.notation;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses five-pin notation, in which spaces separate frames and commas separate balls: {@code H,5,5 L,/ XF}. */
final class FivePinParser {
    /** Pairs of a longer spelling and the letter that it stands for. */
    private static final String[] SPELLINGS = {"HP", "H", "HS", "S", "C/O", "C"};

    private final char[] text;
    private final String typed;
    private int at;

    private FivePinParser(char[] plain) {
        this.typed = new String(plain);
        this.text = plain;
        for (int each = 0; each < text.length; each++) {
            text[each] = MarkCharacters.upper(text[each]);
        }
    }

    static Game readGame(Rules rules, char[] plain, int stated) {
        FivePinParser marks = new FivePinParser(plain);
        Game game = Game.start(rules);
        try {
            marks.skipGap();
            while (marks.at < plain.length) {
                int frame = game.frameNumber();
                game = game.roll(marks.wholeBall(game));
                int end = marks.at;
                boolean sameFrame = marks.skipGap() || marks.at == end;
                boolean frameIsOver = game.frameNumber() > frame;
                // A frame may end in commas before its space, as some people type a strike's empty boxes.
                if (marks.at < plain.length && frame < Game.FRAMES && (frameIsOver ? marks.isJoined() : !sameFrame)) {
                    throw Refusal.of(frameIsOver ? Refusal.Code.FRAME_TOO_LONG : Refusal.Code.FRAME_UNFINISHED)
                            .with("frame", frame);
                }
            }
            StatedTotal.check(stated, game);
        } catch (Refusal refused) {
            throw GameInterpretation.withFrameNumber(refused, game);
        }
        return game;
    }

    /** Reads one frame. Its balls may run together, as on a printed board: no ball is worth 1, so 10 is one ball. */
    static List<Ball> readFrame(Game before, char[] plain) {
        FivePinParser marks = new FivePinParser(plain);
        List<Ball> balls = new ArrayList<>();
        Game game = before;
        marks.skipGap();
        while (marks.at < plain.length) {
            if (game.isComplete() || game.frameNumber() > before.frameNumber()) {
                throw Refusal.of(Refusal.Code.FRAME_TOO_LONG);
            }
            game = game.roll(marks.ball(game));
            balls.add(game.balls().get(game.balls().size() - 1));
            marks.skipGap();
        }
        return balls;
    }

    static Ball readBall(Game game, char[] plain) {
        FivePinParser marks = new FivePinParser(plain);
        marks.skipGap();
        Ball ball = marks.ball(game);
        marks.skipGap();
        if (marks.at < plain.length) {
            throw marks.unknown(0);
        }
        return ball;
    }

    /** Skips the separators between two balls, and returns whether they include a comma or a bar. */
    private boolean skipGap() {
        boolean comma = false;
        for (; at < text.length && isGap(text[at]); at++) {
            comma |= text[at] != ' ';
        }
        return comma;
    }

    private boolean isJoined() {
        return text[at - 1] != ' ';
    }

    private static boolean isGap(char c) {
        return c == ' ' || c == ',' || c == '|';
    }

    /** Reads a ball. Balls may run together (L/ or H55), but not in a word of only digits, which is likely a total. */
    private Ball wholeBall(Game game) {
        int start = at;
        Ball ball = ball(game);
        int end = MarkCharacters.skip(text, at, text.length, MarkCharacters.DIGITS);
        boolean digitsAlone = (start == 0 || isGap(text[start - 1]))
                && (end == text.length || isGap(text[end]))
                && GameTokens.number(text, start, end) != GameTokens.NOT_A_NUMBER;
        if (digitsAlone && end > at) {
            throw unknown(start);
        }
        return ball;
    }

    /** Reads a value or a mark, then a leave in braces, then F for a foul. At least one of the three must be there. */
    private Ball ball(Game game) {
        int start = at;
        Ball ball = valueOrMark(game);
        int afterLeave = MarkScanner.afterLeave(text, at, text.length);
        if (afterLeave > at) {
            Pins leave = MarkScanner.pins(text, at, afterLeave);
            ball = leaving(leave, ball, game);
            at = afterLeave;
        }
        if (consume("F")) {
            return ball == null ? Ball.foul() : ball.fouled();
        }
        if (ball == null) {
            throw unknown(start);
        }
        return ball;
    }

    private static Ball leaving(Pins leave, @Nullable Ball stated, Game game) {
        List<Ball> balls = game.roll(Ball.leaving(leave)).balls();
        Ball thrown = balls.get(balls.size() - 1);
        if (stated != null
                && (stated.pins() != thrown.pins()
                        || (stated.shot().isPresent() && !stated.shot().equals(thrown.shot())))) {
            throw TypedMark.refusal(Refusal.Code.LEAVE_DISAGREES, game)
                    .with("pins", stated.pins())
                    .with("leave", leave);
        }
        return thrown;
    }

    private @Nullable Ball valueOrMark(Game game) {
        for (int spelling = 0; spelling < SPELLINGS.length; spelling += 2) {
            if (consume(SPELLINGS[spelling])) {
                return Ball.shot(SPELLINGS[spelling + 1]);
            }
        }
        char c = at < text.length ? text[at] : ' ';
        if (MarkCharacters.isDigit(c)) {
            int start = at;
            at += c == '1' && at + 1 < text.length && MarkCharacters.isDigit(text[at + 1]) ? 2 : 1;
            return Ball.of(GameTokens.number(text, start, at));
        }
        if ("X/-".indexOf(c) >= 0) {
            at++;
            TypedMark mark = switch (c) {
                case 'X' -> TypedMark.STRIKE;
                case '/' -> TypedMark.SPARE;
                default -> TypedMark.ZERO;
            };
            return Ball.of(mark.felled(game));
        }
        return "HSCALR".indexOf(c) >= 0 ? Ball.shot(String.valueOf(text[at++])) : null;
    }

    private boolean consume(String word) {
        for (int each = 0; each < word.length(); each++) {
            if (at + each == text.length || text[at + each] != word.charAt(each)) {
                return false;
            }
        }
        at += word.length();
        return true;
    }

    private Refusal unknown(int start) {
        int end = Math.min(at + 1, text.length);
        while (end < text.length && !isGap(text[end])) {
            end++;
        }
        return Refusal.of(Refusal.Code.UNKNOWN_MARK)
                .with(
                        "mark",
                        MarkCharacters.shortened(typed.substring(start, end).strip()))
                .with("rules", "five-pin");
    }
}
