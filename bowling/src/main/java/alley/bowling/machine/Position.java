package alley.bowling.machine;

/**
 * All that the rest of a game depends on. {@link #roll} is the only place where bowling is scored.
 *
 * @param frame from 1, and 11 when the game is over
 * @param ball balls already thrown in this frame
 * @param rackBall balls already thrown at this rack
 * @param fill whether the tenth frame has earned its third ball
 * @param owedNext earlier frames that the next ball pays a bonus to
 * @param owedAfter earlier frames that the ball after it pays a bonus to
 */
public record Position(
        Variant variant, int frame, int ball, int rackBall, int standing, boolean fill, int owedNext, int owedAfter) {
    public static final int FRAMES = 10;
    public static final int RACK = 10;

    public static Position start(Variant variant) {
        return opening(variant, 1, 0, 0);
    }

    private static Position opening(Variant variant, int frame, int owedNext, int owedAfter) {
        return new Position(variant, frame, 0, 0, frame > FRAMES ? 0 : RACK, false, owedNext, owedAfter);
    }

    public boolean isOver() {
        return frame > FRAMES;
    }

    /** Whether the next ball is a rack's first, the only one that can be a strike. */
    public boolean isFreshRack() {
        return !isOver() && rackBall == 0;
    }

    /** Whether clearing the rack with the next ball is a spare. With a third ball it is only ten pins. */
    public boolean isSpareChance() {
        return rackBall == 1;
    }

    public boolean allows(int pins) {
        return !isOver() && pins >= 0 && pins <= standing;
    }

    /** Throws a ball that this position {@link #allows}. A foul is a ball of no pins. */
    public Step roll(int felled) {
        if (!allows(felled)) {
            throw new IllegalArgumentException(felled + " pins at " + this);
        }
        boolean strike = isFreshRack() && felled >= variant.strikePins();
        boolean spare = isSpareChance() && felled == standing;
        int pins = strike ? RACK : felled;
        int points = pins;
        int bonusBalls = 0;
        if (variant.currentFrame()) {
            points += strike ? 2 * RACK : spare ? RACK - standing : 0;
        } else if (frame < FRAMES) {
            bonusBalls = strike ? 2 : spare ? 1 : 0;
        }
        Step.Kind kind = strike ? Step.Kind.STRIKE : spare ? Step.Kind.SPARE : Step.Kind.COUNT;
        return new Step(after(pins, bonusBalls), kind, pins, points, points + pins * owedNext, bonusBalls);
    }

    private Position after(int pins, int bonusBalls) {
        boolean cleared = pins == standing;
        boolean fills = fill || (cleared && frame == FRAMES && !variant.currentFrame());
        int next = owedAfter + (bonusBalls > 0 ? 1 : 0);
        int after = bonusBalls > 1 ? 1 : 0;
        boolean frameOver = fills ? ball == 2 : cleared || ball + 1 == variant.ballsPerFrame();
        if (frameOver) {
            return opening(variant, frame + 1, next, after);
        }
        return cleared
                ? new Position(variant, frame, ball + 1, 0, RACK, fills, next, after)
                : new Position(variant, frame, ball + 1, rackBall + 1, standing - pins, fills, next, after);
    }

    /** The most that can still be earned. Under every rule set, that is by clearing each rack at once. */
    public int mostToCome() {
        if (isOver()) {
            return 0;
        }
        Step best = roll(standing);
        return best.earned() + best.next().mostToCome();
    }
}
