/**
 * Types shared by the readers of users' files, such as parsers for cells and dates. Start with
 * {@link alley.app.sheets.ParsedLine}, the result of reading a line.
 */
package alley.app.sheets;
