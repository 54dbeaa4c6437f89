/** The read-only scoreboards for TVs and spectators. Start with {@link BoardRoutes}. */
package alley.app.web.board;
