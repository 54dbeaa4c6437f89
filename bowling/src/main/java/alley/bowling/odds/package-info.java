/** Computes the chance of winning and the shots needed to win. Start with {@link ScoreDistribution} and {@link NeededToWin}. */
package alley.bowling.odds;
