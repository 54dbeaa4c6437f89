/** Exports tables as CSV, xlsx or JSON. Start with {@link alley.app.sheets.write.TableWriter}. */
package alley.app.sheets.write;
