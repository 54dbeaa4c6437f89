/** Computes the chance of winning and the shots needed to win. Start with {@link Distribution} and {@link Need}. */
package alley.bowling.odds;
