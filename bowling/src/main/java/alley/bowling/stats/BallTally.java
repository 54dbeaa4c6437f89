package alley.bowling.stats;

import static java.util.Comparator.comparingDouble;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Counts racks, over as many finished games as it is given. */
public final class BallTally {
    private final Predicate<Ball> mine;
    private final Map<Leave, Faced> leaves = new HashMap<>();
    private final Count strikes = new Count();
    private final Count firstBall = new Count();
    private final Count opens = new Count();
    private int longestStreak;

    /** One leave, with what making its missed spares would have brought. */
    private static final class Faced {
        final Count made = new Count();
        int pins;
        int fillBalls;
    }

    /** A leave, and the pins a game that missing it costs. */
    public record Practice(Leave leave, Rate rate, double cost) {}

    /** Counts the balls that pass this test. */
    public BallTally(Predicate<Ball> mine) {
        this.mine = mine;
    }

    public void add(Game game) {
        int streak = 0;
        List<Frame> frames = game.frames();
        for (int frame = 0; frame < frames.size(); frame++) {
            for (Attempt attempt = Attempt.at(frames.get(frame), 0, game.rules());
                    attempt != null;
                    attempt = attempt.next()) {
                if (mine.test(attempt.ball(0))) {
                    strikes.add(attempt.isStrike());
                    firstBall.add(attempt.ball(0).pins());
                    if (attempt.first() == 0) {
                        opens.add(attempt.frame().isOpen());
                    }
                    streak = attempt.isStrike() ? streak + 1 : 0;
                    longestStreak = Math.max(longestStreak, streak);
                }
                if (attempt.balls() > 1 && mine.test(attempt.ball(1))) {
                    addSpareChance(
                            attempt,
                            game,
                            frame + 1 < frames.size()
                                    ? frames.get(frame + 1).balls().get(0)
                                    : null);
                }
            }
        }
    }

    /** A spare earns nothing from any ball after the next frame's first, so the game is scored again only that far. */
    private void addSpareChance(Attempt attempt, Game game, @Nullable Ball next) {
        Faced faced = leaves.computeIfAbsent(attempt.leave(), leave -> new Faced());
        faced.made.add(attempt.isSpare());
        if (attempt.isSpare()) {
            return;
        }
        Game better = attempt.converted(game);
        if (next == null) {
            faced.pins += better.total() - game.total();
            faced.fillBalls += better.isComplete() ? 0 : 1;
        } else {
            faced.pins += better.roll(next).max()
                    - game.before(attempt.frame().number() + 1).roll(next).max();
        }
    }

    public Rate strikes() {
        return strikes.rate();
    }

    public Rate spares() {
        return spares(leave -> true);
    }

    public Rate singlePins() {
        return spares(leave -> leave.standing() == 1);
    }

    public Rate multiPins() {
        return spares(leave -> leave.standing() > 1);
    }

    public Rate splits() {
        return spares(Leave::split);
    }

    private Rate spares(Predicate<Leave> kind) {
        Count all = new Count();
        leaves.forEach((leave, faced) -> {
            if (kind.test(leave)) {
                all.add(faced.made);
            }
        });
        return all.rate();
    }

    /** Open frames of all frames. */
    public Rate opens() {
        return opens.rate();
    }

    /** Pins over first balls. */
    public Rate firstBall() {
        return firstBall.rate();
    }

    /** The most strikes running within one game. */
    public int longestStreak() {
        return longestStreak;
    }

    /** Every leave, the costliest first. A fill ball that was never thrown counts as an average first ball. */
    public List<Practice> practice() {
        double games = Math.max(1, opens().faced()) / (double) Game.FRAMES;
        double fillBall = firstBall().value().orElse(0);
        List<Practice> practice = new ArrayList<>();
        leaves.forEach((leave, faced) -> practice.add(
                new Practice(leave, faced.made.rate(), (faced.pins + faced.fillBalls * fillBall) / games)));
        practice.sort(comparingDouble(Practice::cost)
                .reversed()
                .thenComparingInt(each -> -(int) each.rate().faced())
                .thenComparing(each -> each.leave().id()));
        return practice;
    }
}
