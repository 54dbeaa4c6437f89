/** The tournament format: its squads, finals and results. Start with {@link TournamentModule}. */
package alley.app.tournament;
