package alley.scoresheet.stats;

import alley.bowling.Ball;
import alley.bowling.Rules;
import alley.bowling.stats.BallTally;
import alley.bowling.stats.ScoreTally;
import java.util.function.Predicate;

/** What has been counted of some games under one rule set. */
public record Tallies(Rules rules, ScoreTally scores, BallTally balls) {
    /** Tallies of no games yet, which will count the balls that pass this test. */
    public static Tallies empty(Rules rules, Predicate<Ball> counted) {
        return new Tallies(rules, new ScoreTally(), new BallTally(counted));
    }
}
