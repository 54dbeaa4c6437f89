package alley.bowling.odds;

import alley.bowling.Game;
import alley.bowling.machine.Position;
import alley.bowling.machine.Step;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** The chance of every final score. It is exact: every way to finish is weighed, and none is sampled. */
public final class Distribution {
    private final int lowest;
    private final double[] chances;
    private final double[] below;

    private Distribution(int lowest, double[] chances) {
        this.lowest = lowest;
        this.chances = chances;
        this.below = new double[chances.length];
        for (int i = 1; i < chances.length; i++) {
            below[i] = below[i - 1] + chances[i - 1];
        }
    }

    /** A score that can no longer change. */
    public static Distribution certain(int score) {
        return new Distribution(score, new double[] {1});
    }

    /** How a game may end, given the skill of whoever bowls each frame, from 1. */
    public static Distribution of(Game game, IntFunction<Skill> inFrame) {
        Position position = Positions.of(game);
        double[] toCome = toCome(position, inFrame, new HashMap<>());
        // Fouls in five-pin can leave a game owing pins, and no finish is below 0.
        int owed = Math.min(game.total() + position.mostToCome() - game.max(), toCome.length - 1);
        double[] chances = Arrays.copyOfRange(toCome, owed, toCome.length);
        chances[0] += Arrays.stream(toCome, 0, owed).sum();
        return new Distribution(game.total(), chances);
    }

    /** The chance of earning each further number of points. It depends on the position alone, so it is found once. */
    private static double[] toCome(Position position, IntFunction<Skill> inFrame, Map<Position, double[]> known) {
        if (position.isOver()) {
            return new double[] {1};
        }
        double[] chances = known.get(position);
        if (chances == null) {
            chances = new double[position.mostToCome() + 1];
            Skill skill = inFrame.apply(position.frame());
            for (int pins : position.legal()) {
                Step step = position.roll(pins);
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

    /** The sum of this score and another that doesn't depend on it: a teammate's, or a handicap. */
    public Distribution plus(Distribution other) {
        double[] sum = new double[chances.length + other.chances.length - 1];
        for (int i = 0; i < chances.length; i++) {
            addTo(sum, i, chances[i], other.chances);
        }
        return new Distribution(lowest + other.lowest, sum);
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
        return score <= lowest ? 0 : score > highest() ? 1 : below[score - lowest];
    }

    public double expected() {
        double more = 0;
        for (int i = 0; i < chances.length; i++) {
            more += i * chances[i];
        }
        return lowest + more;
    }

    /** The lowest score that this share of all finishes doesn't exceed. */
    public int quantile(double share) {
        int score = lowest;
        while (score < highest() && chanceBelow(score + 1) < share) {
            score++;
        }
        return score;
    }
}
