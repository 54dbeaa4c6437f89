/**
 * A tournament's standings, squads and live leaderboard. Read {@link alley.app.tournament.ui.TournamentPages} first.
 */
package alley.app.tournament.ui;
