/** Scores bowling and plays Wings Quest in a terminal. Read {@link ScoringPrompt} first. */
package alley.app.terminal;
