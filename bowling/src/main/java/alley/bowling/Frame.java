package alley.bowling;

import alley.bowling.machine.Step;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One frame of a game, as the score sheet shows it. */
public final class Frame {
    private final List<Delivery> game;
    private final int start;
    private final int end;
    private final int before;

    /** The frame made of a game's balls from start to end, after earlier frames that have earned so much. */
    Frame(List<Delivery> game, int start, int end, int before) {
        this.game = game;
        this.start = start;
        this.end = end;
        this.before = before;
    }

    private List<Delivery> own() {
        return game.subList(start, end);
    }

    /** From 1 to 10. */
    public int number() {
        return game.get(start).from().frame();
    }

    /** The balls thrown so far. */
    public List<Ball> balls() {
        return own().stream().map(Delivery::ball).toList();
    }

    /** A mark for each ball: {@code X}, {@code /}, {@code -}, {@code F} or a count. */
    public List<String> marks() {
        return own().stream().map(Delivery::mark).toList();
    }

    /** The pins that each ball counts for, which is ten for a no-tap strike. */
    public List<Integer> pins() {
        return own().stream().map(ball -> ball.step().pins()).toList();
    }

    /** Whether the first ball was a strike. */
    public boolean isStrike() {
        return game.get(start).isStrike();
    }

    /** Whether the first two balls made a spare. */
    public boolean isSpare() {
        return end - start > 1 && game.get(start + 1).step().kind() == Step.Kind.SPARE;
    }

    /** Whether it ended with neither a strike nor a spare. */
    public boolean isOpen() {
        return isComplete() && !isStrike() && !isSpare();
    }

    /** Whether all its own balls are thrown. Its bonus may still be to come. */
    public boolean isComplete() {
        return game.get(end - 1).step().next().frame() > number();
    }

    /** How many of the balls after this frame count toward it: 0, 1 or 2. */
    public int bonusBalls() {
        return game.get(end - 1).step().bonusBalls();
    }

    /** What this frame has earned so far, with its bonus. */
    public int score() {
        int score = 0;
        for (int i = start; i < Math.min(end + bonusBalls(), game.size()); i++) {
            Step step = game.get(i).step();
            score += i < end ? step.points() : step.pins();
        }
        return score;
    }

    /** The running total, which is empty until it is final. */
    public OptionalInt total() {
        return isComplete() && end + bonusBalls() <= game.size()
                ? OptionalInt.of(before + score())
                : OptionalInt.empty();
    }

    /** What its balls earned, in the order they were thrown. */
    public List<Callout> callouts() {
        return IntStream.range(start, end)
                .boxed()
                .flatMap(i -> Callout.after(game.subList(0, i + 1)).stream())
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame
                && frame.own().equals(own())
                && frame.before == before
                && frame.score() == score();
    }

    @Override
    public int hashCode() {
        return own().hashCode();
    }

    @Override
    public String toString() {
        return String.join("", marks());
    }
}
