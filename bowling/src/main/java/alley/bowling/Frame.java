package alley.bowling;

import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** One frame of a game, as the score sheet shows it. */
public final class Frame {
    private final Thrown[] game;
    private final int start;
    private final int end;
    /** The frame made of a game's balls from start to end. */
    Frame(Thrown[] game, int start, int end) {
        this.game = game;
        this.start = start;
        this.end = end;
    }

    /** What the frames up to the one that ends before this ball have earned, with the bonuses paid to them since. */
    private int earnedUpTo(int ball) {
        if (ball == 0) {
            return 0;
        }
        Thrown last = game[ball - 1];
        Position after = last.step().next();
        int next = ball < game.length ? game[ball].step().pins() : 0;
        int afterNext = ball + 1 < game.length ? game[ball + 1].step().pins() : 0;
        return last.earned() + after.owedNext() * next + after.owedAfter() * afterNext;
    }

    /** Something of each of its balls, as a list that copies nothing. */
    private abstract class OfEachBall<T> extends AbstractList<T> implements RandomAccess {
        abstract T of(Thrown ball);

        @Override
        public T get(int index) {
            return of(game[start + Objects.checkIndex(index, size())]);
        }

        @Override
        public int size() {
            return end - start;
        }
    }

    /** From 1 to 10. */
    public int number() {
        return game[start].from().frame();
    }

    /** The balls thrown so far. */
    public List<Ball> balls() {
        return new OfEachBall<>() {
            @Override
            Ball of(Thrown ball) {
                return ball.ball();
            }
        };
    }

    /**
     * A mark for each ball: {@code X}, {@code /}, {@code -}, {@code F} or a count. Five-pin has letters too, and writes a
     * foul's {@code F} after its mark.
     */
    public List<String> marks() {
        return new OfEachBall<>() {
            @Override
            String of(Thrown ball) {
                return ball.mark();
            }
        };
    }

    /** The pins that each ball counts for, which is ten for a no-tap strike. */
    public List<Integer> pins() {
        return new OfEachBall<>() {
            @Override
            Integer of(Thrown ball) {
                return ball.step().pins();
            }
        };
    }

    /** The same as {@link Rules#hasLetterMarks} for this frame's rule set. */
    public boolean hasLetterMarks() {
        return game[start].from().variant().rack().hasLetterMarks();
    }

    /** The same as {@link Rules#markSeparator} for this frame's rule set. */
    public String markSeparator() {
        return game[start].from().variant().rack().markSeparator();
    }

    /** Whether the first ball was a strike. */
    public boolean isStrike() {
        return game[start].isStrike();
    }

    /** Whether the first two balls made a spare. */
    public boolean isSpare() {
        return end - start > 1 && game[start + 1].step().kind() == Step.Kind.SPARE;
    }

    /** Whether it ended with neither a strike nor a spare. */
    public boolean isOpen() {
        return isComplete() && !isStrike() && !isSpare();
    }

    /** Whether all its own balls are thrown. Its bonus may still be to come. */
    public boolean isComplete() {
        return game[end - 1].step().next().frame() > number();
    }

    /** How many of the balls after this frame count toward it: 0, 1 or 2. */
    public int bonusBalls() {
        return game[end - 1].step().bonusBalls();
    }

    /** What this frame has earned so far, with its bonus. In five-pin its fouls are taken off, so it can be below 0. */
    public int score() {
        return earnedUpTo(end) - earnedUpTo(start);
    }

    /** The running total, which is empty until it is final. */
    public OptionalInt total() {
        return isComplete() && end + bonusBalls() <= game.length
                ? OptionalInt.of(Math.max(0, earnedUpTo(end)))
                : OptionalInt.empty();
    }

    /** What its balls earned, in the order they were thrown. */
    public List<Callout> callouts() {
        // Before the tenth only a strike earns one, and it is the frame's one ball.
        if (number() < Game.FRAMES) {
            return Callout.after(game[start]);
        }
        List<Callout> callouts = List.of();
        for (int i = start; i < end; i++) {
            List<Callout> more = Callout.after(game[i]);
            if (!more.isEmpty()) {
                callouts = callouts.isEmpty() ? more : joined(callouts, more);
            }
        }
        return callouts;
    }

    private static List<Callout> joined(List<Callout> first, List<Callout> second) {
        List<Callout> both = new ArrayList<>(first);
        both.addAll(second);
        return List.copyOf(both);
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
