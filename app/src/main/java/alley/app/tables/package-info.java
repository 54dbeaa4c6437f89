/**
 * One table model for pages, the terminal and spreadsheet downloads. Read {@link alley.app.tables.Table} first.
 */
package alley.app.tables;
