package alley.bowling;

import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** One frame of a game, as the score sheet shows it. */
public final class Frame {
    private final ScoredBall[] game;
    private final int start;
    private final int end;
    /** Creates a frame from the balls of a game, from index {@code start} up to but not including {@code end}. */
    Frame(ScoredBall[] game, int start, int end) {
        this.game = game;
        this.start = start;
        this.end = end;
    }

    /** Returns the score of all frames before the given ball index, with the bonuses they have received so far. */
    private int earnedUpTo(int ball) {
        if (ball == 0) {
            return 0;
        }
        ScoredBall last = game[ball - 1];
        ScoringPosition after = last.step().next();
        int next = ball < game.length ? game[ball].step().pins() : 0;
        int afterNext = ball + 1 < game.length ? game[ball + 1].step().pins() : 0;
        return last.earned() + after.owedNext() * next + after.owedAfter() * afterNext;
    }

    /** A list view with one value for each ball of the frame, which avoids copying the balls. */
    private abstract class PerBallList<T> extends AbstractList<T> implements RandomAccess {
        abstract T of(ScoredBall ball);

        @Override
        public T get(int index) {
            return of(game[start + Objects.checkIndex(index, size())]);
        }

        @Override
        public int size() {
            return end - start;
        }
    }

    /** Returns the frame's number, from 1 to 10. */
    public int number() {
        return game[start].from().frame();
    }

    /** Returns the balls thrown so far in this frame. */
    public List<Ball> balls() {
        return new PerBallList<>() {
            @Override
            Ball of(ScoredBall ball) {
                return ball.ball();
            }
        };
    }

    /**
     * Returns the mark of each ball: {@code X}, {@code /}, {@code -}, {@code F} or a count. Five-pin also has letters,
     * and writes a foul as the ball's mark followed by {@code F}.
     */
    public List<String> marks() {
        return new PerBallList<>() {
            @Override
            String of(ScoredBall ball) {
                return ball.mark();
            }
        };
    }

    /** Returns the pins that each ball counts for. A no-tap strike counts for ten. */
    public List<Integer> pins() {
        return new PerBallList<>() {
            @Override
            Integer of(ScoredBall ball) {
                return ball.step().pins();
            }
        };
    }

    /** Returns {@link Rules#hasLetterMarks} for this frame's rule set. */
    public boolean hasLetterMarks() {
        return game[start].from().parameters().rack().hasLetterMarks();
    }

    /** Returns {@link Rules#markSeparator} for this frame's rule set. */
    public String markSeparator() {
        return game[start].from().parameters().rack().markSeparator();
    }

    /** Returns whether the frame's first ball was a strike. */
    public boolean isStrike() {
        return game[start].isStrike();
    }

    /** Returns whether the frame's first two balls made a spare. */
    public boolean isSpare() {
        return end - start > 1 && game[start + 1].step().kind() == ScoringStep.BallOutcome.SPARE;
    }

    /** Returns whether the frame ended with neither a strike nor a spare. */
    public boolean isOpen() {
        return isComplete() && !isStrike() && !isSpare();
    }

    /** Returns whether all balls of this frame have been thrown. Its bonus balls may still be to come. */
    public boolean isComplete() {
        return game[end - 1].step().next().frame() > number();
    }

    /** Returns how many balls after this frame count toward its score: 0, 1 or 2. */
    public int bonusBalls() {
        return game[end - 1].step().bonusBalls();
    }

    /** Returns this frame's points so far, with its bonus. Five-pin foul penalties can make the score negative. */
    public int score() {
        return earnedUpTo(end) - earnedUpTo(start);
    }

    /** Returns the running total, which is empty until the frame and its bonus balls have been thrown. */
    public OptionalInt total() {
        return isComplete() && end + bonusBalls() <= game.length
                ? OptionalInt.of(Math.max(0, earnedUpTo(end)))
                : OptionalInt.empty();
    }

    /** Returns the callouts that this frame's balls earned, in the order in which the balls were thrown. */
    public List<Callout> callouts() {
        // Before the tenth frame only a strike earns a callout, and a strike is the frame's only ball.
        if (number() < Game.FRAMES) {
            return Callout.after(game[start]);
        }
        List<Callout> callouts = new ArrayList<>();
        for (int i = start; i < end; i++) {
            callouts.addAll(Callout.after(game[i]));
        }
        return List.copyOf(callouts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame
                && frame.game[frame.start].from() == game[start].from()
                && frame.balls().equals(balls())
                && frame.earnedUpTo(frame.start) == earnedUpTo(start)
                && frame.score() == score();
    }

    @Override
    public int hashCode() {
        return balls().hashCode();
    }

    @Override
    public String toString() {
        return String.join(markSeparator(), marks());
    }
}
