/** Score cards. Start with {@link Card}, which is stored, and {@link CardScoreResolver}, which decides what counts. */
package alley.competition.cards;
