/** The commands that store nothing: scores, odds and the glossary. Start with {@link ScoreCommand}. */
package alley.app.cli.scoring;
