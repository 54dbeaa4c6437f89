package alley.bowling;

import static java.util.stream.Collectors.joining;

import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game of ten frames. A game is immutable: {@link #roll} returns a new game, or throws a {@link Refusal}. */
public final class Game {
    public static final int FRAMES = ScoringPosition.FRAMES;

    private final Rules rules;

    private final @Nullable ScoredBall latest;
    private final ScoringPosition position;

    private Game(Rules rules, @Nullable ScoredBall latest) {
        this.rules = rules;
        this.latest = latest;
        this.position = latest == null ? rules.start() : latest.step().next();
    }

    /** Returns a ten-pin game before its first ball. */
    public static Game start() {
        return start(Rules.TENPIN);
    }

    /** Returns a game under the given rules, before its first ball. */
    public static Game start(Rules rules) {
        return new Game(rules, null);
    }

    /** Returns the game after a ball that knocks down the given number of pins. */
    public Game roll(int pins) {
        return roll(Ball.of(pins));
    }

    /** Returns the game after the given ball. */
    public Game roll(Ball ball) {
        return new Game(rules, after(latest, position, ball));
    }

    /** Returns the game after the given balls, thrown in order. */
    public Game roll(List<Ball> balls) {
        ScoredBall thrown = latest;
        for (int i = 0; i < balls.size(); i++) {
            thrown = after(thrown, thrown == null ? position : thrown.step().next(), balls.get(i));
        }
        return new Game(rules, thrown);
    }

    private ScoredBall after(@Nullable ScoredBall previous, ScoringPosition from, Ball ball) {
        // Fast path: most balls are a plain, legal count whose step is already cached, and need no more checks.
        ScoringStep step = ball.isPlain() ? from.cachedStep(ball.pins()) : null;
        if (step != null && step.pins() == ball.pins() && step.shot().isEmpty()) {
            return ScoredBall.after(previous, ball, from, step);
        }
        CheckedBall delivery = CheckedBall.of(ball, from, new Game(rules, previous));
        return ScoredBall.after(previous, delivery.ball(), from, delivery.step());
    }

    private int earned() {
        return latest == null ? 0 : latest.earned();
    }

    /** Returns the game as it stood just before the given frame, counted from 1. */
    public Game before(int frame) {
        if (frame < 1 || frame > frameNumber()) {
            throw Refusal.of(Refusal.Code.FRAME_NOT_BOWLED).with("frame", frame);
        }
        ScoredBall last = latest;
        while (last != null && last.from().frame() >= frame) {
            last = last.previous();
        }
        return new Game(rules, last);
    }

    /** Returns the game with one frame's balls replaced. They must complete the frame if a later frame has begun. */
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
        for (ScoredBall each = latest; each != null && each.from().frame() >= first; each = each.previous()) {
            balls.add(each.ball());
        }
        Collections.reverse(balls);
        return Collections.unmodifiableList(balls);
    }

    public Rules rules() {
        return rules;
    }

    /** Returns every ball thrown so far. */
    public List<Ball> balls() {
        return ballsFromFrame(1);
    }

    /** Returns the frames in which at least one ball has been thrown. */
    public List<Frame> frames() {
        if (latest == null) {
            return List.of();
        }
        ScoredBall[] all = latest.all();
        Frame[] frames = new Frame[latest.from().frame()];
        int end = all.length;
        for (int frame = frames.length - 1; frame >= 0; frame--) {
            frames[frame] = new Frame(all, end - all[end - 1].from().ball() - 1, end);
            end -= all[end - 1].from().ball() + 1;
        }
        return List.of(frames);
    }

    /** Returns the score so far, including unfinished bonuses. A strike and then a 7 give 17 + 7 = 24. */
    public int total() {
        return Math.max(0, earned());
    }

    /** Returns the highest final score that is still possible. */
    public int max() {
        return Math.max(0, earned() + position.maxPointsLeft());
    }

    public boolean isComplete() {
        return position.isOver();
    }

    /** Returns the frame of the next ball, counted from 1. It stays 10 when the game is complete. */
    public int frameNumber() {
        return Math.min(position.frame(), FRAMES);
    }

    /** Returns the number of the next ball within its frame, counted from 1. */
    public int ballNumber() {
        return position.ball() + 1;
    }

    /** Returns how many pins stand for the next ball, or in five-pin their value. */
    public int standing() {
        return position.standing();
    }

    /** Returns which pins stand for the next ball, or empty if an earlier ball gave only a count of pins. */
    public Optional<Pins> rack() {
        if (position.leaveSet() != 0) {
            return Integer.bitCount(position.leaveSet()) == 1
                    ? Optional.of(Pins.ofMask(Integer.numberOfTrailingZeros(position.leaveSet())))
                    : Optional.empty();
        }
        ScoredBall earlier = latest;
        for (int back = 0; earlier != null && back < position.rackBall(); back++, earlier = earlier.previous()) {
            if (earlier.ball().pins() > 0 || earlier.ball().leave().isPresent()) {
                return earlier.ball().leave();
            }
        }
        return Optional.of(isComplete() ? Pins.NONE : rules.pins());
    }

    /** Returns whether the next ball is the first at a full rack, and so can be a strike. */
    public boolean canStrike() {
        return position.isFreshRack();
    }

    /** Returns whether the next ball is the second at its rack, and so can be a spare. */
    public boolean canSpare() {
        return position.isSpareChance();
    }

    /** Returns every count that the next ball can have, lowest first. A foul is legal until the game ends. */
    public List<Integer> legalCounts() {
        return Collections.unmodifiableList(position.legalCounts());
    }

    /** Returns the callouts that the latest ball earned, the most important first. */
    public List<Callout> latestCallouts() {
        return latest == null ? List.of() : Callout.after(latest);
    }

    /** Returns this game scored under another rule set, or empty if any mark or frame would change. */
    Optional<Game> under(Rules other) {
        // A no-tap strike is stored as ten pins, so stricter rules cannot tell whether it was a real strike.
        if (other.strikePins() > rules.strikePins()
                && latest != null
                && Stream.of(latest.all()).anyMatch(ScoredBall::isStrike)) {
            return Optional.empty();
        }
        try {
            Game rescored = start(other).roll(balls());
            boolean unchanged = rescored.toString().equals(toString()) && rescored.position.frame() == position.frame();
            return unchanged ? Optional.of(rescored) : Optional.empty();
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
