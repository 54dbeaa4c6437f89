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

    /** Returns a ball that knocked down the given number of pins. In five-pin, give the value of the pins. */
    public static Ball of(int pins) {
        return pins >= 0 && pins < COUNTS.length ? COUNTS[pins] : new Ball(pins, false, false, null, "", null);
    }

    /** Returns a ball that left the given pins standing. Its count assumes a full rack until a game scores it. */
    public static Ball leaving(Pins standing) {
        return new Ball(Pins.ALL.count() - standing.count(), false, false, standing, "", null);
    }

    /** Returns a ball that knocked down the given number of pins and left a split of unknown pins. */
    public static Ball split(int pins) {
        return new Ball(pins, false, true, null, "", null);
    }

    /** Returns the five-pin first ball that is written with the given letter: H, S, C, A, L or R. */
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

    /** Returns a foul, which uses up a ball and scores nothing. For five-pin, see {@link #fouled}. */
    public static Ball foul() {
        return FOUL;
    }

    /** Returns this ball as a foul. In five-pin its pins count and the game loses 15; elsewhere it scores 0. */
    public Ball fouled() {
        return new Ball(pins, true, split, leave, shot, bowler);
    }

    /** Returns a copy of this ball that is credited to the given bowler. */
    public Ball by(Bowler thrower) {
        return new Ball(pins, foul, split, leave, shot, thrower);
    }

    /** Returns how many pins fell. A game stores a no-tap strike as ten, unless the ball was given as a leave. */
    public int pins() {
        return pins;
    }

    public boolean isFoul() {
        return foul;
    }

    /** Returns whether this ball is known to have left a split. */
    public boolean isSplit() {
        return split;
    }

    /** Returns the pins that this ball left standing, if they were recorded. */
    public Optional<Pins> leave() {
        return Optional.ofNullable(leave);
    }

    /** Returns the five-pin letter of this ball, such as H for the head pin alone. Only first balls have letters. */
    public Optional<String> shot() {
        return shot.isEmpty() ? Optional.empty() : Optional.of(shot);
    }

    /** Returns who threw this ball. The bowler is always present for a ball of a {@link Match}. */
    public Optional<Bowler> bowler() {
        return Optional.ofNullable(bowler);
    }

    /** Returns the leave without allocating an Optional, which would slow down the scoring of many games. */
    @Nullable
    Pins leaveOrNull() {
        return leave;
    }

    /** Returns whether this ball is only a count, with no foul, split, leave or five-pin letter. */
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
        String fell = String.valueOf(pins);
        if (leave != null) {
            fell += " leaving " + leave;
        } else if (split) {
            fell += " split";
        }
        if (!foul) {
            return fell;
        }
        return pins == 0 ? "foul" : fell + " foul";
    }
}
