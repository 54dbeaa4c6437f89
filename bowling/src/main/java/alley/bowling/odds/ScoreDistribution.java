package alley.bowling.odds;

import alley.bowling.Game;
import alley.bowling.machine.ScoringPosition;
import alley.bowling.machine.ScoringStep;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** The probability of each final score. It is computed exactly over every way to finish, without sampling. */
public final class ScoreDistribution {
    private final int lowest;
    private final double[] chances;
    private final double[] below;

    private ScoreDistribution(int lowest, double[] chances) {
        this.lowest = lowest;
        this.chances = chances;
        this.below = new double[chances.length];
        for (int i = 1; i < chances.length; i++) {
            below[i] = below[i - 1] + chances[i - 1];
        }
    }

    /** Returns the distribution of a score that cannot change any more. */
    public static ScoreDistribution certain(int score) {
        return new ScoreDistribution(score, new double[] {1});
    }

    /** Returns the distribution of a game's final score, given the skill of the bowler of each frame (from 1). */
    public static ScoreDistribution of(Game game, IntFunction<BowlerSkill> inFrame) {
        ScoringPosition position = ScoringPositions.of(game);
        double[] toCome = toCome(position, inFrame, new HashMap<>());
        // Five-pin fouls can make the score negative. Later pins repay that debt first, and no game ends below 0.
        int owed = Math.min(game.total() + position.maxPointsLeft() - game.max(), toCome.length - 1);
        double[] chances = Arrays.copyOfRange(toCome, owed, toCome.length);
        chances[0] += Arrays.stream(toCome, 0, owed).sum();
        return new ScoreDistribution(game.total(), chances);
    }

    /** Returns the probability of earning each number of further points, cached by position in {@code known}. */
    private static double[] toCome(
            ScoringPosition position, IntFunction<BowlerSkill> inFrame, Map<ScoringPosition, double[]> known) {
        if (position.isOver()) {
            return new double[] {1};
        }
        double[] chances = known.get(position);
        if (chances == null) {
            chances = new double[position.maxPointsLeft() + 1];
            BowlerSkill skill = inFrame.apply(position.frame());
            for (int pins : position.legalCounts()) {
                ScoringStep step = position.roll(pins);
                addTo(chances, step.earned(), skill.chance(position, pins), toCome(step.next(), inFrame, known));
            }
            known.put(position, chances);
        }
        return chances;
    }

    private static void addTo(double[] sum, int shift, double weight, double[] part) {
        for (int i = 0; i < part.length; i++) {
            sum[shift + i] += weight * part[i];
        }
    }

    /** Returns the distribution of this score plus an independent score, such as a teammate's or a handicap. */
    public ScoreDistribution plus(ScoreDistribution other) {
        double[] sum = new double[chances.length + other.chances.length - 1];
        for (int i = 0; i < chances.length; i++) {
            addTo(sum, i, chances[i], other.chances);
        }
        return new ScoreDistribution(lowest + other.lowest, sum);
    }

    public int lowest() {
        return lowest;
    }

    public int highest() {
        return lowest + chances.length - 1;
    }

    public double chanceOf(int score) {
        return score < lowest || score > highest() ? 0 : chances[score - lowest];
    }

    public double chanceBelow(int score) {
        return score > highest() ? 1 : below[Math.max(score, lowest) - lowest];
    }

    public double expected() {
        double more = 0;
        for (int i = 0; i < chances.length; i++) {
            more += i * chances[i];
        }
        return lowest + more;
    }

    /** Returns the lowest score that the given share of finishes does not exceed. A share of 0.5 gives the median. */
    public int quantile(double share) {
        int score = lowest;
        while (score < highest() && chanceBelow(score + 1) < share) {
            score++;
        }
        return score;
    }
}
