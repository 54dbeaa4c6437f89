/** The text forms of games: stored balls, JSON and the export file. Start with {@link BallCodes}. */
package alley.scoresheet.codec;
