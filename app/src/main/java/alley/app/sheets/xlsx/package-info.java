/** A streaming reader of xlsx files, with size limits. Start with {@link alley.app.sheets.xlsx.Workbook}. */
package alley.app.sheets.xlsx;
