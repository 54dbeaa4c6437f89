package alley.bowling;

import alley.bowling.machine.Position;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One delivery: a count of pins, the pins it left standing, or a foul. */
public final class Ball {
    private final int pins;
    private final boolean foul;
    private final boolean split;
    private final @Nullable Pins leave;
    private final @Nullable Bowler bowler;

    private Ball(int pins, boolean foul, boolean split, @Nullable Pins leave, @Nullable Bowler bowler) {
        this.pins = pins;
        this.foul = foul;
        this.split = split;
        this.leave = leave;
        this.bowler = bowler;
    }

    /** A ball that felled this many pins. */
    public static Ball of(int pins) {
        return new Ball(pins, false, false, null, null);
    }

    /** A ball that left these pins standing. Its count is from a full rack until a game works it out. */
    public static Ball leaving(Pins standing) {
        return new Ball(Position.RACK - standing.count(), false, false, standing, null);
    }

    /** A ball that felled this many pins and left a split, which pins being unknown. */
    public static Ball split(int pins) {
        return new Ball(pins, false, true, null, null);
    }

    /** A foul: the ball counts, and scores nothing. */
    public static Ball foul() {
        return new Ball(0, true, false, null, null);
    }

    /** This ball as thrown by a bowler. */
    public Ball by(Bowler thrower) {
        return new Ball(pins, foul, split, leave, thrower);
    }

    /** The pins that fell. A game keeps a no-tap strike as ten, unless it was given as a leave. */
    public int pins() {
        return pins;
    }

    /** Whether it was a foul. */
    public boolean isFoul() {
        return foul;
    }

    /** Whether it is known to have left a split. */
    public boolean isSplit() {
        return split;
    }

    /** The pins it left standing, if they were given. */
    public Optional<Pins> leave() {
        return Optional.ofNullable(leave);
    }

    /** Who threw it. Every ball of a match knows. */
    public Optional<Bowler> bowler() {
        return Optional.ofNullable(bowler);
    }

    Ball counted(int felled, boolean leftSplit) {
        return new Ball(felled, foul, leftSplit, leave, bowler);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ball ball
                && ball.pins == pins
                && ball.foul == foul
                && ball.split == split
                && Objects.equals(ball.leave, leave)
                && Objects.equals(ball.bowler, bowler);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pins, foul, split, leave, bowler);
    }

    @Override
    public String toString() {
        return foul ? "foul" : pins + (leave != null ? " leaving " + leave : split ? " split" : "");
    }
}
