/** What all commands need: argument parsing, help, shared options and output. Start with {@link CommandRunner}. */
package alley.app.cli.call;
