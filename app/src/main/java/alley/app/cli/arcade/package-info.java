/** The command for the arcade game Wings, {@link WingsCommand}. */
package alley.app.cli.arcade;
