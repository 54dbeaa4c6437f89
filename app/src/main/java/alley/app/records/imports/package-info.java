/**
 * Imports games from files into the bowlers' records without storing duplicates, and undoes imports. Start with
 * {@link alley.app.records.imports.GameImporter}.
 */
package alley.app.records.imports;
