/** The data that each of the pocket's screens shows. Start with {@link GameView}. */
package alley.pocket.views;
