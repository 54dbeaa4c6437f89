package alley.bowling.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the rest of a game depends on. {@link #step} is the only place where bowling is scored. There is one object
 * for each position, and it remembers its steps, so a ball costs one look-up.
 */
public final class Position {
    public static final int FRAMES = 10;

    private final Variant variant;
    private final int frame;
    private final int ball;
    private final int rackBall;
    private final int standing;
    private final int masks;
    // Whether the tenth frame has earned its third ball.
    private final boolean fill;

    private final int owedNext;
    private final int owedAfter;
    // Two threads may work one of these out at once, and either's will do.
    private final @Nullable Step[] steps;
    private int mostToCome;

    private Position(
            Variant variant,
            int frame,
            int ball,
            int rackBall,
            int standing,
            int masks,
            boolean fill,
            int owedNext,
            int owedAfter) {
        this.variant = variant;
        this.frame = frame;
        this.ball = ball;
        this.rackBall = rackBall;
        this.standing = standing;
        this.masks = masks;
        this.fill = fill;
        this.owedNext = owedNext;
        this.owedAfter = owedAfter;
        this.steps = new Step[standing + 1];
    }

    private Position shared() {
        long key = masks;
        for (int part : new int[] {frame, ball, rackBall, standing, fill ? 1 : 0, owedNext, owedAfter}) {
            key = key << 4 | part;
        }
        return variant.shared(key, this);
    }

    public static Position start(Variant variant) {
        return freshRack(variant, 1, 0, false, 0, 0);
    }

    private static Position freshRack(Variant variant, int frame, int ball, boolean fill, int owedNext, int owedAfter) {
        Rack rack = variant.rack();
        boolean over = frame > FRAMES;
        return new Position(
                        variant,
                        frame,
                        ball,
                        0,
                        over ? 0 : rack.value(),
                        over ? 0 : rack.fresh(),
                        fill,
                        owedNext,
                        owedAfter)
                .shared();
    }

    public Variant variant() {
        return variant;
    }

    /** From 1, and 11 when the game is over. */
    public int frame() {
        return frame;
    }

    /** The balls already thrown in this frame. */
    public int ball() {
        return ball;
    }

    /** The balls already thrown at this rack. */
    public int rackBall() {
        return rackBall;
    }

    /** What the standing pins are worth. */
    public int standing() {
        return standing;
    }

    /** Which pins may be standing, as a {@link Rack} has it. */
    public int masks() {
        return masks;
    }

    /** How many earlier frames the next ball pays a bonus to. */
    public int owedNext() {
        return owedNext;
    }

    /** How many of those the ball after it pays too. */
    public int owedAfter() {
        return owedAfter;
    }

    public boolean isFill() {
        return fill;
    }

    public boolean isOver() {
        return frame > FRAMES;
    }

    /** Whether the next ball is a rack's first, the only one that can be a strike. */
    public boolean isFreshRack() {
        return !isOver() && rackBall == 0;
    }

    /** Whether clearing the rack with the next ball is a spare. With a third ball it earns no bonus. */
    public boolean isSpareChance() {
        return rackBall == 1;
    }

    public boolean allows(int felled) {
        return !isOver()
                && felled >= 0
                && felled <= standing
                && (steps[felled] != null || masks == 0 || left(felled) != 0);
    }

    /** Everything that it {@link #allows}, lowest first. */
    public List<Integer> legal() {
        List<Integer> legal = new ArrayList<>();
        for (int felled = 0; felled <= standing; felled++) {
            if (allows(felled)) {
                legal.add(felled);
            }
        }
        return legal;
    }

    /** Which pins a ball of this value may leave. */
    public int left(int felled) {
        return variant.rack().leftOf(masks, standing - felled);
    }

    /** The same, where the numbers of the pins that it left, or else its letter, may be known. */
    public int left(int felled, Optional<List<Integer>> leave, Optional<String> shot) {
        if (leave.isPresent()) {
            return left(felled) & Rack.only(leave.get());
        }
        return shot.isPresent() ? left(felled) & variant.rack().leftBy(shot.get()) : left(felled);
    }

    /** The step for a ball that has been {@link #roll rolled} here before, and so is allowed. */
    public @Nullable Step known(int felled) {
        return felled >= 0 && felled < steps.length ? steps[felled] : null;
    }

    /** Throws a ball that this position {@link #allows}. */
    public Step roll(int felled) {
        if (!allows(felled)) {
            throw new IllegalArgumentException(felled + " pins at " + this);
        }
        Step step = steps[felled];
        if (step == null) {
            step = step(felled, left(felled));
            steps[felled] = step;
        }
        return step;
    }

    /** Throws a ball of which more is known than its value: that it left one of these, of those that it {@link #left may}. */
    public Step step(int felled, int left) {
        int rack = variant.rack().value();
        boolean strike = isFreshRack() && felled >= variant.strikePins();
        boolean spare = isSpareChance() && felled == standing;
        int pins = strike ? rack : felled;
        int points = pins;
        int bonusBalls = 0;
        if (variant.currentFrame()) {
            points += strike ? 2 * rack : spare ? rack - standing : 0;
        } else if (frame < FRAMES) {
            bonusBalls = strike ? 2 : spare ? 1 : 0;
        }
        Step.Kind kind = strike ? Step.Kind.STRIKE : spare ? Step.Kind.SPARE : Step.Kind.COUNT;
        String shot = isFreshRack() ? variant.rack().shotLeaving(left) : "";
        return new Step(
                after(pins, left, bonusBalls),
                kind,
                pins,
                points + pins * owedNext,
                bonusBalls,
                shot,
                mark(kind, pins, shot));
    }

    private static String mark(Step.Kind kind, int pins, String shot) {
        if (kind != Step.Kind.COUNT) {
            return kind == Step.Kind.STRIKE ? "X" : "/";
        }
        if (!shot.isEmpty()) {
            return shot;
        }
        return pins == 0 ? "-" : String.valueOf(pins);
    }

    private Position after(int pins, int left, int bonusBalls) {
        boolean cleared = pins == standing;
        boolean fills = fill || (cleared && frame == FRAMES && !variant.currentFrame());
        int next = owedAfter + (bonusBalls > 0 ? 1 : 0);
        int after = bonusBalls > 1 ? 1 : 0;
        boolean frameOver = fills ? ball == 2 : cleared || ball + 1 == variant.ballsPerFrame();
        if (frameOver) {
            return freshRack(variant, frame + 1, 0, false, next, after);
        }
        return cleared
                ? freshRack(variant, frame, ball + 1, fills, next, after)
                : new Position(variant, frame, ball + 1, rackBall + 1, standing - pins, left, fills, next, after)
                        .shared();
    }

    /** The most that can still be earned. Under every rule set, that is by clearing each rack at once. */
    public int mostToCome() {
        if (mostToCome == 0 && !isOver()) {
            Step best = roll(standing);
            mostToCome = best.earned() + best.next().mostToCome();
        }
        return mostToCome;
    }

    @Override
    public String toString() {
        return variant.name() + ", frame " + frame + ", ball " + (ball + 1) + ", " + standing + " standing";
    }
}
