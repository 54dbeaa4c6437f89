package alley.app.terminal;

import alley.app.text.Problem;
import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parses an entry at the prompt as one ball if possible, and otherwise as several balls of one frame. */
final class TypedBalls {
    /** An entry up to 19 is more likely a typo for one ball than a frame whose first ball took a single pin. */
    private static final int HIGHEST_TYPO = 19;

    private static final Pattern DASHED_NUMBERS = Pattern.compile("\\p{Nd}+[\\p{Pd}−ㅡ_]\\p{Nd}");
    private static final Pattern SPELLED_MARK = Pattern.compile("(?i)strike|foul");
    private static final Pattern LETTER_LIKE_A_DIGIT = Pattern.compile("(?i)[OIL]");

    private TypedBalls() {}

    /** Returns the game's next balls, at least one. Several balls are returned only if all of them fit the frame. */
    static List<Ball> read(Game game, String entry) {
        Optional<Ball> one = oneBall(game, entry);
        int pins = one.map(Ball::pins).orElse(0);
        if (game.rules().hasLetterMarks()) {
            return one.map(List::of).orElseGet(() -> readFrame(game, entry));
        }
        if (one.isEmpty() || pins > HIGHEST_TYPO) {
            return frame(game, entry);
        }
        if (pins > game.rules().rackValue()) {
            throw new Problem("play.ball-or-frame", pins, pins % 10);
        }
        return List.of(one.get());
    }

    private static Optional<Ball> oneBall(Game game, String entry) {
        try {
            return Optional.of(Marks.readBall(game, entry));
        } catch (Refusal refusal) {
            if (refusal.code() == Refusal.Code.UNKNOWN_MARK) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    private static List<Ball> frame(Game game, String entry) {
        // "10-7" is more likely a leave typed in the wrong order than a strike, a miss and a seven.
        if (DASHED_NUMBERS.matcher(entry).lookingAt()) {
            throw new Problem("play.leave-or-frame");
        }
        // A score file may have O for 0 and L for 1, but at the prompt "go" is not a frame and L starts a leave.
        String withoutWords = SPELLED_MARK.matcher(entry).replaceAll("");
        if (LETTER_LIKE_A_DIGIT.matcher(withoutWords).find()) {
            throw new Problem("play.not-a-ball");
        }
        return readFrame(game, entry);
    }

    private static List<Ball> readFrame(Game game, String entry) {
        try {
            List<Ball> balls = Marks.readFrame(game, entry);
            if (!balls.isEmpty()) {
                return balls;
            }
        } catch (Refusal refusal) {
            if (refusal.code() != Refusal.Code.UNKNOWN_MARK) {
                throw game.ballNumber() > 1
                        ? new Problem("play.bad-rest-of-frame", refusal, game.ballNumber())
                        : new Problem("play.bad-frame", refusal);
            }
        }
        throw notABall(game.rules());
    }

    static Problem notABall(Rules rules) {
        return new Problem(ScoringPrompt.keyFor(rules, "play.not-a-ball"));
    }
}
