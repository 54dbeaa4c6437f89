/** The commands for live scoring in a terminal, a browser or the phone app. Start with {@link ServeCommand}. */
package alley.app.cli.lanes;
