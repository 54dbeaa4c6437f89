/**
 * Finds the headers and rows in CSV, xlsx and JSON files, whatever the tables are about. Start with
 * {@link alley.app.sheets.grid.TableFileReader}.
 */
package alley.app.sheets.grid;
