/** The commands for competitions. Start with {@link LeagueCommand} or {@link TournamentCommand}. */
package alley.app.cli.competitions;
