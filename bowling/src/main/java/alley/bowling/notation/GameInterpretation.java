package alley.bowling.notation;

import static java.util.Objects.requireNonNull;

import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One interpretation of a typed game, which is scored until the words end or a ball is refused. */
final class GameInterpretation {
    /** The notation that the words are assumed to be in. */
    enum NotationStyle {
        /** Each word is the pin count of one ball. */
        COUNTS,
        /** Each word is a pin count, and a strike before the tenth frame is followed by a 0 as padding. */
        PADDED_COUNTS,
        /** The words are marks, and a dash is always one ball. */
        MARKS,
        /** The words are marks, and {@code 10} is two balls: a one and a zero. */
        ONE_ZERO,
        /** The words are marks, and a lone dash is a frame of zeros, as on a printed board. */
        DASH_FRAMES
    }

    private final GameTokens words;
    private final NotationStyle style;
    private final MarkScanner scanner;
    private Game game;
    private int word;
    private @Nullable Refusal refusal;

    GameInterpretation(Rules rules, GameTokens words, int stated, NotationStyle style) {
        this.words = words;
        this.style = style;
        this.scanner = new MarkScanner(style != NotationStyle.ONE_ZERO);
        this.game = Game.start(rules);
        try {
            for (; word < words.count(); word++) {
                if (word == words.count() - 1 && stated == StatedTotal.NONE && isBareTotal()) {
                    StatedTotal.check(words.number(word), game);
                } else if (style == NotationStyle.COUNTS || style == NotationStyle.PADDED_COUNTS) {
                    readCount();
                } else {
                    readMarks();
                }
            }
            StatedTotal.check(stated, game);
        } catch (Refusal refused) {
            refusal = withFrameNumber(refused, game);
        }
    }

    static Refusal withFrameNumber(Refusal refused, Game game) {
        return refused.facts().containsKey("frame") || refused.code() == Refusal.Code.WRONG_TOTAL
                ? refused
                : refused.with("frame", game.frameNumber());
    }

    boolean finishes() {
        return refusal == null && game.isComplete();
    }

    Game game() {
        return game;
    }

    /** Returns whether the word after a finished game is a total: too big for a ball, or equal to the score. */
    private boolean isBareTotal() {
        return game.isComplete()
                && (words.number(word) > game.rules().rackValue() || words.number(word) == game.total());
    }

    private void readCount() {
        int pins = words.number(word);
        boolean padded = style == NotationStyle.PADDED_COUNTS
                && game.canStrike()
                && pins == game.standing()
                && game.frameNumber() < Game.FRAMES;
        if (padded && (++word == words.count() || words.number(word) != 0)) {
            throw TypedMark.refusal(Refusal.Code.FRAME_UNFINISHED, game);
        }
        game = game.roll(pins);
    }

    private void readMarks() {
        int marks = scanner.scan(words.text(), words.start(word), words.end(word));
        boolean dashFrame = style == NotationStyle.DASH_FRAMES && words.isDash(word) && game.ballNumber() == 1;
        // A word that straddles two frames means that a ball was left out, which would shift every later frame.
        boolean whole = marks > 1 || style == NotationStyle.DASH_FRAMES;
        if (whole && isMidFrame()) {
            throw TypedMark.refusal(Refusal.Code.FRAME_UNFINISHED, game);
        }
        int frame = game.frameNumber();
        for (int ball = 0; ball < (dashFrame ? game.rules().ballsPerFrame() : marks); ball++) {
            game = game.roll((dashFrame ? TypedMark.ZERO : scanner.mark(ball)).at(game));
        }
        boolean begunLast = word == words.count() - 1 && game.frameNumber() == frame;
        if (whole && isMidFrame() && words.count() > 1 && !begunLast) {
            throw Refusal.of(game.frameNumber() == frame ? Refusal.Code.FRAME_UNFINISHED : Refusal.Code.FRAME_TOO_LONG)
                    .with("frame", Math.max(frame, game.frameNumber() - 1));
        }
    }

    private boolean isMidFrame() {
        return game.ballNumber() > 1 && game.frameNumber() < Game.FRAMES;
    }

    /** Returns the only legal game, or else the only finished game. If none is legal, throws the furthest refusal. */
    static Game choose(List<GameInterpretation> readings) {
        GameInterpretation furthest = readings.get(0);
        if (readings.size() == 1 && furthest.refusal == null) {
            return furthest.game;
        }
        List<Game> best = new ArrayList<>();
        for (GameInterpretation reading : readings) {
            furthest = reading.word > furthest.word ? reading : furthest;
            if (reading.refusal == null && !best.contains(reading.game)) {
                best.add(reading.game);
            }
        }
        if (best.isEmpty()) {
            throw requireNonNull(furthest.refusal);
        }
        if (best.stream().anyMatch(Game::isComplete)) {
            best.removeIf(game -> !game.isComplete());
        }
        if (best.size() > 1) {
            throw Refusal.of(Refusal.Code.AMBIGUOUS)
                    .with("first", Marks.write(best.get(0)))
                    .with("second", Marks.write(best.get(1)));
        }
        return best.get(0);
    }
}
