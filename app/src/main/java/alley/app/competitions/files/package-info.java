/** Imports and exports a competition's settings, roster and scores. Start with {@link CompetitionImport}. */
package alley.app.competitions.files;
