/** Formats a bowler's statistics for pages and the terminal. Start with {@link Figure}. */
package alley.scoresheet.stats;
