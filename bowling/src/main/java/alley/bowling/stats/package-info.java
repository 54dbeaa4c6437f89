/** A bowler's statistics, from game totals in {@link ScoreTally} and from single balls in {@link BallTally}. */
package alley.bowling.stats;
