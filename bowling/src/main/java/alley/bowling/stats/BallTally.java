package alley.bowling.stats;

import static java.util.Comparator.comparingDouble;

import alley.bowling.Ball;
import alley.bowling.Frame;
import alley.bowling.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Counts racks, over as many finished games as it is given. */
public final class BallTally {
    private final Predicate<Ball> mine;
    private final Map<Leave, Faced> leaves = new HashMap<>();
    private Rate strikes = Rate.NONE;
    private Rate firstBall = Rate.NONE;
    private Rate opens = Rate.NONE;
    private int longestStreak;

    /** One leave, with what making its missed spares would have brought. */
    private static final class Faced {
        Rate rate = Rate.NONE;
        long pins;
        long fillBalls;
    }

    /** A leave, and the pins a game that missing it costs. */
    public record Practice(Leave leave, Rate rate, double cost) {}

    /** Counts the balls that pass this test. */
    public BallTally(Predicate<Ball> mine) {
        this.mine = mine;
    }

    public void add(Game game) {
        int streak = 0;
        for (Frame frame : game.frames()) {
            for (Attempt attempt : Attempt.of(frame, game.rules())) {
                if (mine.test(attempt.balls().get(0))) {
                    strikes = strikes.plus(attempt.isStrike());
                    firstBall = firstBall.plus(attempt.balls().get(0).pins());
                    opens = attempt.first() == 0 ? opens.plus(frame.isOpen()) : opens;
                    streak = attempt.isStrike() ? streak + 1 : 0;
                    longestStreak = Math.max(longestStreak, streak);
                }
                if (attempt.balls().size() > 1 && mine.test(attempt.balls().get(1))) {
                    addSpareChance(attempt, game);
                }
            }
        }
    }

    private void addSpareChance(Attempt attempt, Game game) {
        Faced faced = leaves.computeIfAbsent(attempt.leave(), leave -> new Faced());
        faced.rate = faced.rate.plus(attempt.isSpare());
        if (!attempt.isSpare()) {
            Game better = attempt.converted(game);
            faced.pins += better.total() - game.total();
            faced.fillBalls += better.isComplete() ? 0 : 1;
        }
    }

    public Rate strikes() {
        return strikes;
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
        return leaves.entrySet().stream()
                .filter(each -> kind.test(each.getKey()))
                .map(each -> each.getValue().rate)
                .reduce(
                        Rate.NONE,
                        (first, second) -> new Rate(first.made() + second.made(), first.faced() + second.faced()));
    }

    /** Open frames of all frames. */
    public Rate opens() {
        return opens;
    }

    /** Pins over first balls. */
    public Rate firstBall() {
        return firstBall;
    }

    /** The most strikes running within one game. */
    public int longestStreak() {
        return longestStreak;
    }

    /** Every leave, the costliest first. A fill ball that was never thrown counts as an average first ball. */
    public List<Practice> practice() {
        double games = Math.max(1, opens.faced()) / (double) Game.FRAMES;
        return leaves.entrySet().stream()
                .map(each -> new Practice(
                        each.getKey(),
                        each.getValue().rate,
                        (each.getValue().pins
                                        + each.getValue().fillBalls
                                                * firstBall.value().orElse(0))
                                / games))
                .sorted(comparingDouble(Practice::cost)
                        .reversed()
                        .thenComparing(each -> -each.rate().faced())
                        .thenComparing(each -> each.leave().id()))
                .toList();
    }
}
