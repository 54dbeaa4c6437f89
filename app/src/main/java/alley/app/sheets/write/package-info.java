/** Exports tables as CSV, xlsx or JSON. Start with {@link alley.app.sheets.write.SheetWriter}. */
package alley.app.sheets.write;
