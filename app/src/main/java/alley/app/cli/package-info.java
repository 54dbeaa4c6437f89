/** The command line, with a subpackage for each group of commands. Start with {@link Main}. */
package alley.app.cli;
