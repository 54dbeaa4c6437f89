package alley.bowling.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A state of the scoring state machine, holding everything that the rest of a game depends on. All scoring happens in
 * {@link #step}. Positions are interned and cache their steps, so scoring a ball costs one array lookup.
 */
public final class ScoringPosition {
    public static final int FRAMES = 10;

    private final RuleParameters parameters;
    private final int frame;
    private final int ball;
    private final int rackBall;
    private final int standing;
    private final int leaveSet;
    // True once the tenth frame has earned its third ball, the fill ball.
    private final boolean fill;

    private final int owedNext;
    private final int owedAfter;
    // These caches need no lock, because two threads that race compute equal values.
    private final @Nullable ScoringStep[] steps;
    private int maxPointsLeft;

    private ScoringPosition(
            RuleParameters parameters,
            int frame,
            int ball,
            int rackBall,
            int standing,
            int leaveSet,
            boolean fill,
            int owedNext,
            int owedAfter) {
        this.parameters = parameters;
        this.frame = frame;
        this.ball = ball;
        this.rackBall = rackBall;
        this.standing = standing;
        this.leaveSet = leaveSet;
        this.fill = fill;
        this.owedNext = owedNext;
        this.owedAfter = owedAfter;
        this.steps = new ScoringStep[standing + 1];
    }

    private ScoringPosition intern() {
        long key = leaveSet;
        for (int part : new int[] {frame, ball, rackBall, standing, fill ? 1 : 0, owedNext, owedAfter}) {
            key = key << 4 | part;
        }
        return parameters.intern(key, this);
    }

    public static ScoringPosition start(RuleParameters parameters) {
        return freshRack(parameters, 1, 0, false, 0, 0);
    }

    private static ScoringPosition freshRack(
            RuleParameters parameters, int frame, int ball, boolean fill, int owedNext, int owedAfter) {
        Rack rack = parameters.rack();
        boolean over = frame > FRAMES;
        return new ScoringPosition(
                        parameters,
                        frame,
                        ball,
                        0,
                        over ? 0 : rack.value(),
                        over ? 0 : rack.fresh(),
                        fill,
                        owedNext,
                        owedAfter)
                .intern();
    }

    public RuleParameters parameters() {
        return parameters;
    }

    /** Returns the frame of the next ball, from 1 to 10, or 11 when the game is over. */
    public int frame() {
        return frame;
    }

    /** Returns how many balls have been thrown in this frame. */
    public int ball() {
        return ball;
    }

    /** Returns how many balls have been thrown since the pins were last reset. */
    public int rackBall() {
        return rackBall;
    }

    /** Returns how many pins stand, or in five-pin their value. */
    public int standing() {
        return standing;
    }

    /** Returns the leaves that may be standing in five-pin, as a leave set (see {@link Rack}). Otherwise returns 0. */
    public int leaveSet() {
        return leaveSet;
    }

    /** Returns how many earlier frames count the next ball as a bonus: 2 after a double, and 1 after a spare. */
    public int owedNext() {
        return owedNext;
    }

    /** Returns how many earlier frames count the ball after next as a bonus: 1 just after a strike. */
    public int owedAfter() {
        return owedAfter;
    }

    public boolean isFill() {
        return fill;
    }

    public boolean isOver() {
        return frame > FRAMES;
    }

    /** Returns whether the next ball is the first at a full rack, and so can be a strike. */
    public boolean isFreshRack() {
        return !isOver() && rackBall == 0;
    }

    /** Returns whether clearing the rack with the next ball is a spare, which only a rack's second ball can be. */
    public boolean isSpareChance() {
        return rackBall == 1;
    }

    public boolean allows(int felled) {
        return !isOver()
                && felled >= 0
                && felled <= standing
                && (steps[felled] != null || leaveSet == 0 || leavesAfter(felled) != 0);
    }

    /** Returns every count that the next ball can have, lowest first. */
    public List<Integer> legalCounts() {
        List<Integer> legal = new ArrayList<>();
        for (int felled = 0; felled <= standing; felled++) {
            if (allows(felled)) {
                legal.add(felled);
            }
        }
        return legal;
    }

    /** Returns the set of leaves that a ball of the given value could produce. */
    public int leavesAfter(int felled) {
        return parameters.rack().leavesWorth(leaveSet, standing - felled);
    }

    /** Returns the set of leaves that a ball could produce, narrowed by its recorded leave or five-pin letter. */
    public int leavesAfter(int felled, Optional<List<Integer>> leave, Optional<String> shot) {
        if (leave.isPresent()) {
            return leavesAfter(felled) & Rack.only(leave.get());
        }
        return shot.isPresent() ? leavesAfter(felled) & parameters.rack().leftBy(shot.get()) : leavesAfter(felled);
    }

    /** Returns the cached step for a count, or null if {@link #roll} has not scored that count at this position. */
    public @Nullable ScoringStep cachedStep(int felled) {
        return felled >= 0 && felled < steps.length ? steps[felled] : null;
    }

    /** Scores a ball that this position {@link #allows}, and caches the step. */
    public ScoringStep roll(int felled) {
        if (!allows(felled)) {
            throw new IllegalArgumentException(felled + " pins at " + this);
        }
        ScoringStep step = steps[felled];
        if (step == null) {
            step = step(felled, leavesAfter(felled));
            steps[felled] = step;
        }
        return step;
    }

    /** Scores a ball without the cache, given the set of leaves that the ball may have produced. */
    public ScoringStep step(int felled, int left) {
        int rack = parameters.rack().value();
        boolean strike = isFreshRack() && felled >= parameters.strikePins();
        boolean spare = isSpareChance() && felled == standing;
        int pins = strike ? rack : felled;
        int points = pins;
        int bonusBalls = 0;
        ScoringStep.BallOutcome kind = ScoringStep.BallOutcome.COUNT;
        if (strike || spare) {
            kind = strike ? ScoringStep.BallOutcome.STRIKE : ScoringStep.BallOutcome.SPARE;
            if (parameters.currentFrame()) {
                points += strike ? 2 * rack : rack - standing;
            } else if (frame < FRAMES) {
                bonusBalls = strike ? 2 : 1;
            }
        }
        String shot = isFreshRack() ? parameters.rack().shotLeaving(left) : "";
        return new ScoringStep(
                after(pins, left, bonusBalls),
                kind,
                pins,
                points + pins * owedNext,
                bonusBalls,
                shot,
                mark(kind, pins, shot));
    }

    private static String mark(ScoringStep.BallOutcome kind, int pins, String shot) {
        if (kind != ScoringStep.BallOutcome.COUNT) {
            return kind == ScoringStep.BallOutcome.STRIKE ? "X" : "/";
        }
        if (!shot.isEmpty()) {
            return shot;
        }
        return pins == 0 ? "-" : String.valueOf(pins);
    }

    private ScoringPosition after(int pins, int left, int bonusBalls) {
        boolean cleared = pins == standing;
        boolean fills = fill || (cleared && frame == FRAMES && !parameters.currentFrame());
        int next = owedAfter + (bonusBalls > 0 ? 1 : 0);
        int after = bonusBalls > 1 ? 1 : 0;
        boolean frameOver = fills ? ball == 2 : cleared || ball + 1 == parameters.ballsPerFrame();
        if (frameOver) {
            return freshRack(parameters, frame + 1, 0, false, next, after);
        }
        return cleared
                ? freshRack(parameters, frame, ball + 1, fills, next, after)
                : new ScoringPosition(
                                parameters, frame, ball + 1, rackBall + 1, standing - pins, left, fills, next, after)
                        .intern();
    }

    /** Returns the most points that can still be earned, which always come from clearing each rack in one ball. */
    public int maxPointsLeft() {
        if (maxPointsLeft == 0 && !isOver()) {
            ScoringStep best = roll(standing);
            maxPointsLeft = best.earned() + best.next().maxPointsLeft();
        }
        return maxPointsLeft;
    }

    @Override
    public String toString() {
        return parameters.name() + ", frame " + frame + ", ball " + (ball + 1) + ", " + standing + " standing";
    }
}
