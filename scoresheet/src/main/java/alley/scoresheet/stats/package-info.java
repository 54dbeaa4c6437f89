/** Formats a bowler's statistics for pages and the terminal. Start with {@link Statistic}. */
package alley.scoresheet.stats;
