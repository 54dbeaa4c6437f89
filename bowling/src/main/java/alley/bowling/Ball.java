package alley.bowling;

import alley.bowling.machine.Rack;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One delivery: a count of pins, the pins it left standing, or a foul. */
public final class Ball {
    private static final Ball[] COUNTS = new Ball[Rack.FIVE.value() + 1];
    private static final Ball FOUL = new Ball(0, true, false, null, "", null);

    static {
        for (int pins = 0; pins < COUNTS.length; pins++) {
            COUNTS[pins] = new Ball(pins, false, false, null, "", null);
        }
    }

    private final int pins;
    private final boolean foul;
    private final boolean split;
    private final @Nullable Pins leave;
    private final String shot;
    private final @Nullable Bowler bowler;
    private final boolean plain;

    private Ball(int pins, boolean foul, boolean split, @Nullable Pins leave, String shot, @Nullable Bowler bowler) {
        this.pins = pins;
        this.foul = foul;
        this.split = split;
        this.leave = leave;
        this.shot = shot;
        this.bowler = bowler;
        this.plain = !foul && !split && leave == null && shot.isEmpty();
    }

    /** A ball that felled this many pins, or in five-pin pins of this value. */
    public static Ball of(int pins) {
        return pins >= 0 && pins < COUNTS.length ? COUNTS[pins] : new Ball(pins, false, false, null, "", null);
    }

    /** A ball that left these pins standing. Its count is from a full rack of ten until a game works it out. */
    public static Ball leaving(Pins standing) {
        return new Ball(Pins.ALL.count() - standing.count(), false, false, standing, "", null);
    }

    /** A ball that felled this many pins and left a split, which pins being unknown. */
    public static Ball split(int pins) {
        return new Ball(pins, false, true, null, "", null);
    }

    /** A first ball in five-pin, by its letter: H, S, C, A, L or R. */
    public static Ball shot(String letter) {
        int left = Rack.FIVE.leftBy(letter);
        if (left == 0) {
            throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("mark", letter);
        }
        return new Ball(
                Rack.FIVE.value() - Rack.FIVE.worthOf(Integer.numberOfTrailingZeros(left)),
                false,
                false,
                null,
                letter,
                null);
    }

    /** A foul: the ball counts, and scores nothing. For five-pin, see {@link #fouled}. */
    public static Ball foul() {
        return FOUL;
    }

    /** This ball as a foul. In five-pin its pins count, and the game loses 15. Elsewhere it is a {@link #foul}. */
    public Ball fouled() {
        return new Ball(pins, true, split, leave, shot, bowler);
    }

    /** This ball as thrown by a bowler. */
    public Ball by(Bowler thrower) {
        return new Ball(pins, foul, split, leave, shot, thrower);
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

    /** Its letter, if it is a first ball in five-pin that has one. */
    public Optional<String> shot() {
        return shot.isEmpty() ? Optional.empty() : Optional.of(shot);
    }

    /** Who threw it. Every ball of a match knows. */
    public Optional<Bowler> bowler() {
        return Optional.ofNullable(bowler);
    }

    /** The same as {@link #leave}, for where making an Optional of every ball would show. */
    @Nullable
    Pins left() {
        return leave;
    }

    /** Whether there is no more to it than its count. */
    boolean isPlain() {
        return plain;
    }

    Ball counted(int felled, boolean leftSplit, String letter) {
        return felled == pins && leftSplit == split && letter.equals(shot)
                ? this
                : new Ball(felled, foul, leftSplit, leave, letter, bowler);
    }

    Ball scoringNothing() {
        return bowler == null ? FOUL : FOUL.by(bowler);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ball ball
                && ball.pins == pins
                && ball.foul == foul
                && ball.split == split
                && ball.shot.equals(shot)
                && Objects.equals(ball.leave, leave)
                && Objects.equals(ball.bowler, bowler);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pins, foul, split, leave, bowler);
    }

    @Override
    public String toString() {
        String fell = pins + (leave != null ? " leaving " + leave : split ? " split" : "");
        return !foul ? fell : pins == 0 ? "foul" : fell + " foul";
    }
}
