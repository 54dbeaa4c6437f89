/**
 * Works out what a table's columns mean, and reads the games in a single row. Start with
 * {@link alley.app.sheets.rows.GameColumns}.
 */
package alley.app.sheets.rows;
