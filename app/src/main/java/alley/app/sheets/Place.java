package alley.app.sheets;

import alley.app.text.Message;

/**
 * Where in a file something stands.
 *
 * @param sheet a workbook's sheet, or empty in a text file
 */
public record Place(String sheet, long line) {
    public static Place of(long line) {
        return new Place("", line);
    }

    /** The same for the rows from here to a later one. */
    public Message upTo(long last, String file, Object cause) {
        return Message.of(
                "common.at-line", sheetIn(file), last > line ? line + "–" + last : String.valueOf(line), cause);
    }

    public String sheetIn(String file) {
        return sheet.isEmpty() ? file : file + "[" + sheet + "]";
    }

    /** A cause with its file and place before it. */
    public Message in(String file, Object cause) {
        return Message.of("common.at-line", sheetIn(file), line, cause);
    }
}
