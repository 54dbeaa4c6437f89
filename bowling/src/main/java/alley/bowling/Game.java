package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line of ten frames. A game never changes: {@link #roll} returns a new one, or throws a {@link Refusal}. */
public final class Game {
    /** The frames in a game. */
    public static final int FRAMES = Position.FRAMES;

    private final Rules rules;
    private final List<Delivery> deliveries;
    private final Position position;
    private final int total;

    private Game(Rules rules, List<Delivery> deliveries, Position position, int total) {
        this.rules = rules;
        this.deliveries = deliveries;
        this.position = position;
        this.total = total;
    }

    /** A ten-pin game before its first ball. */
    public static Game start() {
        return start(Rules.TENPIN);
    }

    /** A game before its first ball. */
    public static Game start(Rules rules) {
        return new Game(rules, List.of(), rules.start(), 0);
    }

    /** The game after a ball that fells this many pins. */
    public Game roll(int pins) {
        return roll(Ball.of(pins));
    }

    /** The game after this ball. */
    public Game roll(Ball ball) {
        Delivery delivery = Delivery.of(ball, position, rack());
        Delivery[] longer = deliveries.toArray(new Delivery[deliveries.size() + 1]);
        longer[deliveries.size()] = delivery;
        return new Game(
                rules,
                Arrays.asList(longer),
                delivery.step().next(),
                total + delivery.step().earned());
    }

    /** The game after these balls. */
    public Game roll(List<Ball> balls) {
        Game game = this;
        for (Ball ball : balls) {
            game = game.roll(ball);
        }
        return game;
    }

    /** The game as it stood when this frame, from 1, was about to begin. */
    public Game before(int frame) {
        if (frame < 1 || frame > frameNumber()) {
            throw Refusal.of(Refusal.Code.FRAME_NOT_BOWLED).with("frame", frame);
        }
        return start(rules).roll(ballsIn(1, frame - 1));
    }

    /** The game with other balls in one frame. They must fill the frame unless it is the last one begun. */
    public Game correct(int frame, List<Ball> balls) {
        if (ballsIn(frame, frame).isEmpty()) {
            throw Refusal.of(Refusal.Code.FRAME_NOT_BOWLED).with("frame", frame);
        }
        Game game = before(frame);
        for (Ball ball : balls) {
            if (game.position.frame() > frame) {
                throw Refusal.of(Refusal.Code.FRAME_TOO_LONG).with("frame", frame);
            }
            game = game.roll(ball);
        }
        List<Ball> later = ballsIn(frame + 1, FRAMES);
        if (game.position.frame() == frame && !later.isEmpty()) {
            throw Refusal.of(Refusal.Code.FRAME_UNFINISHED).with("frame", frame);
        }
        return game.roll(later);
    }

    private List<Ball> ballsIn(int firstFrame, int lastFrame) {
        return deliveries.stream()
                .filter(ball -> ball.from().frame() >= firstFrame && ball.from().frame() <= lastFrame)
                .map(Delivery::ball)
                .toList();
    }

    /** The rule set. */
    public Rules rules() {
        return rules;
    }

    /** Every ball thrown so far. */
    public List<Ball> balls() {
        return ballsIn(1, FRAMES);
    }

    /** The frames begun. */
    public List<Frame> frames() {
        List<Frame> frames = new ArrayList<>();
        int start = 0;
        int earned = 0;
        for (int end = 1; end <= deliveries.size(); end++) {
            if (end == deliveries.size() || deliveries.get(end).from().ball() == 0) {
                Frame frame = new Frame(deliveries, start, end, earned);
                frames.add(frame);
                earned += frame.score();
                start = end;
            }
        }
        return Collections.unmodifiableList(frames);
    }

    /** All that has been earned so far, bonuses that are not yet final included. */
    public int total() {
        return total;
    }

    /** The best finish still possible. */
    public int max() {
        return total + position.mostToCome();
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

    /** How many pins stand for the next ball. */
    public int standing() {
        return position.standing();
    }

    /** Which pins stand for the next ball, unless a ball given as a count hides that. */
    public Optional<Pins> rack() {
        for (int back = 1; back <= position.rackBall(); back++) {
            Ball ball = deliveries.get(deliveries.size() - back).ball();
            if (ball.pins() > 0 || ball.leave().isPresent()) {
                return ball.leave();
            }
        }
        return Optional.of(isComplete() ? Pins.NONE : Pins.ALL);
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
        return IntStream.rangeClosed(0, Position.RACK)
                .filter(position::allows)
                .boxed()
                .toList();
    }

    /** What the latest ball earned, the greatest first. */
    public List<Callout> latestCallouts() {
        return deliveries.isEmpty() ? List.of() : Callout.after(deliveries);
    }

    /** The same balls under another rule set, if they make the same marks in the same frames. */
    Optional<Game> under(Rules other) {
        // A no-tap strike is kept as ten pins, so it can't be told from a real one.
        if (other.strikePins() > rules.strikePins() && deliveries.stream().anyMatch(Delivery::isStrike)) {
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
        return other instanceof Game game && game.rules == rules && game.deliveries.equals(deliveries);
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
