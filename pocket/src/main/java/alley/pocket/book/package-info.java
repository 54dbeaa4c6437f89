/** The pocket's games, and how they are edited, stored and exported. Start with {@link ScorecardLine} and {@link ScoreBook}. */
package alley.pocket.book;
