/** The commands for stored games, bowlers and statistics. Start with {@link GamesCommand}. */
package alley.app.cli.records;
