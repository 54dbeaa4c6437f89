package alley.bowling.notation;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Five-pin's own notation, in which spaces part the frames and commas the balls: {@code H,5,5 L,/ XF}. */
final class FivePin {
    /** Longer spellings, each before the letter that it stands for. */
    private static final String[] SPELLINGS = {"HP", "H", "HS", "S", "C/O", "C"};

    private final char[] text;
    private final String typed;
    private int at;

    private FivePin(char[] plain) {
        this.typed = new String(plain);
        this.text = plain;
        for (int each = 0; each < text.length; each++) {
            text[each] = Letters.upper(text[each]);
        }
    }

    static Game readGame(Rules rules, char[] plain, int stated) {
        FivePin marks = new FivePin(plain);
        Game game = Game.start(rules);
        try {
            marks.skipGap();
            while (marks.at < plain.length) {
                int frame = game.frameNumber();
                game = game.roll(marks.wholeBall(game));
                int end = marks.at;
                boolean sameFrame = marks.skipGap() || marks.at == end;
                boolean frameIsOver = game.frameNumber() > frame;
                // A strike's empty boxes may have commas too.
                if (marks.at < plain.length && frame < Game.FRAMES && (frameIsOver ? marks.isJoined() : !sameFrame)) {
                    throw Refusal.of(frameIsOver ? Refusal.Code.FRAME_TOO_LONG : Refusal.Code.FRAME_UNFINISHED)
                            .with("frame", frame);
                }
            }
            StatedTotal.check(stated, game);
        } catch (Refusal refused) {
            throw Reading.inItsFrame(refused, game);
        }
        return game;
    }

    /** In one frame the balls may also run together, as on a printed board, because no ball is worth 1. */
    static List<Ball> readFrame(Game before, char[] plain) {
        FivePin marks = new FivePin(plain);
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
        FivePin marks = new FivePin(plain);
        marks.skipGap();
        Ball ball = marks.ball(game);
        marks.skipGap();
        if (marks.at < plain.length) {
            throw marks.unknown(0);
        }
        return ball;
    }

    /** Passes over what parts two balls, and returns whether that has a comma. */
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

    /** Balls may run together, as in L/ or H55, but not in a word of digits alone, which is sooner a total. */
    private Ball wholeBall(Game game) {
        int start = at;
        Ball ball = ball(game);
        int end = at;
        while (end < text.length && Letters.isDigit(text[end])) {
            end++;
        }
        boolean digitsAlone = (start == 0 || isGap(text[start - 1]))
                && (end == text.length || isGap(text[end]))
                && Words.number(text, start, end) != Words.NOT_A_NUMBER;
        if (digitsAlone && end > at) {
            throw unknown(start);
        }
        return ball;
    }

    /** A value or a mark, then perhaps the pins that it left, and perhaps a foul. Either of those can stand alone too. */
    private Ball ball(Game game) {
        int start = at;
        Ball ball = valueOrMark(game);
        int afterLeave = Scanner.afterLeave(text, at, text.length);
        if (afterLeave > at) {
            Pins leave = Scanner.pins(text, at, afterLeave);
            ball = leaving(leave, ball, game);
            at = afterLeave;
        }
        if (takes("F")) {
            return ball == null ? Ball.foul() : ball.fouled();
        }
        if (ball == null) {
            throw unknown(start);
        }
        return ball;
    }

    private static Ball leaving(Pins leave, @Nullable Ball said, Game game) {
        List<Ball> balls = game.roll(Ball.leaving(leave)).balls();
        Ball thrown = balls.get(balls.size() - 1);
        if (said != null
                && (said.pins() != thrown.pins()
                        || (said.shot().isPresent() && !said.shot().equals(thrown.shot())))) {
            throw Mark.refusal(Refusal.Code.LEAVE_DISAGREES, game)
                    .with("pins", said.pins())
                    .with("leave", leave);
        }
        return thrown;
    }

    private @Nullable Ball valueOrMark(Game game) {
        for (int spelling = 0; spelling < SPELLINGS.length; spelling += 2) {
            if (takes(SPELLINGS[spelling])) {
                return Ball.shot(SPELLINGS[spelling + 1]);
            }
        }
        char c = at < text.length ? text[at] : ' ';
        if (Letters.isDigit(c)) {
            int start = at;
            at += c == '1' && at + 1 < text.length && Letters.isDigit(text[at + 1]) ? 2 : 1;
            return Ball.of(Words.number(text, start, at));
        }
        if ("X/-".indexOf(c) >= 0) {
            at++;
            return Ball.of((c == 'X' ? Mark.STRIKE : c == '/' ? Mark.SPARE : Mark.ZERO).felled(game));
        }
        return "HSCALR".indexOf(c) >= 0 ? Ball.shot(String.valueOf(text[at++])) : null;
    }

    private boolean takes(String word) {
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
                .with("mark", Letters.shortened(typed.substring(start, end).strip()))
                .with("rules", "five-pin");
    }
}
