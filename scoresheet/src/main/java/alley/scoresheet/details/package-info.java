/** What a bowler can note about a game, such as the ball or oil pattern. Start with {@link Detail}. */
package alley.scoresheet.details;
