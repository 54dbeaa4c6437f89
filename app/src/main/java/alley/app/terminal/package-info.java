/** Scores bowling and plays Wings Quest in a terminal. Read {@link Play} first. */
package alley.app.terminal;
