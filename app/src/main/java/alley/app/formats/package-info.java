/** Registers the competition formats, in {@link Formats}. */
package alley.app.formats;
