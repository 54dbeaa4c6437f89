/** A tournament's standings, squads and live leaderboard. Read {@link TournamentPages} first. */
package alley.app.tournament.ui;
