/** Keeps the levels, replays and high scores of the arcade game Wings Quest. Read {@link Arcade} first. */
package alley.app.arcade;
