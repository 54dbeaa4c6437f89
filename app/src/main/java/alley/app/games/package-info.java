/** Stores matches as event logs, and finished games in bowlers' records. Read {@link MatchLog} first. */
package alley.app.games;
