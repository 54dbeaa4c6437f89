/** What a bowler can note about a game, such as the ball or oil pattern. Start with {@link GameDetail}. */
package alley.scoresheet.details;
