package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One line of ten frames. A game never changes: {@link #roll} returns a new one, or throws a {@link Refusal}. */
public final class Game {
    /** The frames in a game. */
    public static final int FRAMES = Position.FRAMES;

    private final Rules rules;

    private final @Nullable Thrown latest;
    private final Position position;

    private Game(Rules rules, @Nullable Thrown latest) {
        this.rules = rules;
        this.latest = latest;
        this.position = latest == null ? rules.start() : latest.step().next();
    }

    /** A ten-pin game before its first ball. */
    public static Game start() {
        return start(Rules.TENPIN);
    }

    /** A game before its first ball. */
    public static Game start(Rules rules) {
        return new Game(rules, null);
    }

    /** The game after a ball that fells this many pins. */
    public Game roll(int pins) {
        return roll(Ball.of(pins));
    }

    /** The game after this ball. */
    public Game roll(Ball ball) {
        return new Game(rules, after(latest, position, ball));
    }

    /** The game after these balls. */
    public Game roll(List<Ball> balls) {
        Thrown thrown = latest;
        for (int i = 0; i < balls.size(); i++) {
            thrown = after(thrown, thrown == null ? position : thrown.step().next(), balls.get(i));
        }
        return new Game(rules, thrown);
    }

    private Thrown after(@Nullable Thrown previous, Position from, Ball ball) {
        // Most balls are a legal count that is kept as it was given, and need no more checking.
        Step step = ball.isPlain() ? from.known(ball.pins()) : null;
        if (step != null && step.pins() == ball.pins() && step.shot().isEmpty()) {
            return Thrown.after(previous, ball, from, step);
        }
        Delivery delivery = Delivery.of(ball, from, new Game(rules, previous));
        return Thrown.after(previous, delivery.ball(), from, delivery.step());
    }

    private int earned() {
        return latest == null ? 0 : latest.earned();
    }

    /** The game as it stood when this frame, from 1, was about to begin. */
    public Game before(int frame) {
        if (frame < 1 || frame > frameNumber()) {
            throw Refusal.of(Refusal.Code.FRAME_NOT_BOWLED).with("frame", frame);
        }
        Thrown last = latest;
        while (last != null && last.from().frame() >= frame) {
            last = last.previous();
        }
        return new Game(rules, last);
    }

    /** The game with other balls in one frame. They must fill the frame unless it is the last one begun. */
    public Game correct(int frame, List<Ball> balls) {
        if (frame < 1 || latest == null || frame > latest.from().frame()) {
            throw Refusal.of(Refusal.Code.FRAME_NOT_BOWLED).with("frame", frame);
        }
        Game game = before(frame);
        for (Ball ball : balls) {
            if (game.position.frame() > frame) {
                throw Refusal.of(Refusal.Code.FRAME_TOO_LONG).with("frame", frame);
            }
            game = game.roll(ball);
        }
        List<Ball> later = ballsFromFrame(frame + 1);
        if (game.position.frame() == frame && !later.isEmpty()) {
            throw Refusal.of(Refusal.Code.FRAME_UNFINISHED).with("frame", frame);
        }
        return game.roll(later);
    }

    private List<Ball> ballsFromFrame(int first) {
        List<Ball> balls = new ArrayList<>(latest == null ? 0 : latest.number());
        for (Thrown each = latest; each != null && each.from().frame() >= first; each = each.previous()) {
            balls.add(each.ball());
        }
        Collections.reverse(balls);
        return Collections.unmodifiableList(balls);
    }

    /** The rule set. */
    public Rules rules() {
        return rules;
    }

    /** Every ball thrown so far. */
    public List<Ball> balls() {
        return ballsFromFrame(1);
    }

    /** The frames begun. */
    public List<Frame> frames() {
        if (latest == null) {
            return List.of();
        }
        Thrown[] all = latest.all();
        Frame[] frames = new Frame[latest.from().frame()];
        int end = all.length;
        for (int frame = frames.length - 1; frame >= 0; frame--) {
            frames[frame] = new Frame(all, end - all[end - 1].from().ball() - 1, end);
            end -= all[end - 1].from().ball() + 1;
        }
        return List.of(frames);
    }

    /** All that has been earned so far, bonuses that are not yet final included. */
    public int total() {
        return Math.max(0, earned());
    }

    /** The best finish still possible. */
    public int max() {
        return Math.max(0, earned() + position.mostToCome());
    }

    /** Whether the last ball has been thrown. */
    public boolean isComplete() {
        return position.isOver();
    }

    /** The frame of the next ball, from 1. It stays 10 when the game is complete. */
    public int frameNumber() {
        return Math.min(position.frame(), FRAMES);
    }

    /** Which ball of its frame the next one is, from 1. */
    public int ballNumber() {
        return position.ball() + 1;
    }

    /** How many pins stand for the next ball, or in five-pin what they are worth. */
    public int standing() {
        return position.standing();
    }

    /** Which pins stand for the next ball, unless a ball given as a count hides that. */
    public Optional<Pins> rack() {
        if (position.masks() != 0) {
            return Integer.bitCount(position.masks()) == 1
                    ? Optional.of(Pins.ofMask(Integer.numberOfTrailingZeros(position.masks())))
                    : Optional.empty();
        }
        Thrown earlier = latest;
        for (int back = 0; earlier != null && back < position.rackBall(); back++, earlier = earlier.previous()) {
            if (earlier.ball().pins() > 0 || earlier.ball().leave().isPresent()) {
                return earlier.ball().leave();
            }
        }
        return Optional.of(isComplete() ? Pins.NONE : rules.pins());
    }

    /** Whether the next ball is a rack's first, and so can be a strike. */
    public boolean canStrike() {
        return position.isFreshRack();
    }

    /** Whether the next ball is a rack's second, and so can be a spare. */
    public boolean canSpare() {
        return position.isSpareChance();
    }

    /** Every count that the next ball can have, lowest first. A foul is legal whenever a count is. */
    public List<Integer> legalCounts() {
        return Collections.unmodifiableList(position.legal());
    }

    /** What the latest ball earned, the greatest first. */
    public List<Callout> latestCallouts() {
        return latest == null ? List.of() : Callout.after(latest);
    }

    /** The same balls under another rule set, if they make the same marks in the same frames. */
    Optional<Game> under(Rules other) {
        // A no-tap strike is kept as ten pins, so it can't be told from a real one.
        if (other.strikePins() > rules.strikePins()
                && latest != null
                && Stream.of(latest.all()).anyMatch(Thrown::isStrike)) {
            return Optional.empty();
        }
        try {
            return Optional.of(start(other).roll(balls()))
                    .filter(game -> game.toString().equals(toString()) && game.position.frame() == position.frame());
        } catch (Refusal differs) {
            return Optional.empty();
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game game && game.rules == rules && game.balls().equals(balls());
    }

    @Override
    public int hashCode() {
        return balls().hashCode();
    }

    @Override
    public String toString() {
        return frames().stream().map(Frame::toString).collect(joining(" "));
    }
}
