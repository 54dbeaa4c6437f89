package alley.scoresheet.stats;

import alley.bowling.Ball;
import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.ScoreTally;
import java.util.function.Predicate;

/** The counts from which statistics are calculated, for a set of games under one rule set. */
public record Tallies(Rules rules, ScoreTally scores, BallTally balls) {
    /** Returns empty tallies that will count only the balls that {@code counted} accepts. */
    public static Tallies empty(Rules rules, Predicate<Ball> counted) {
        return new Tallies(rules, new ScoreTally(), new BallTally(counted));
    }
}
