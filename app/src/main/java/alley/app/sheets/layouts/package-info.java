/**
 * Reads games from each supported table layout and from other apps' exports. Start with
 * {@link alley.app.sheets.layouts.GameFileReader}.
 */
package alley.app.sheets.layouts;
