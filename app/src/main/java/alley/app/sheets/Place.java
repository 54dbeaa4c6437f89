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

    /** A cause with its file and place before it. */
    public Message in(String file, Object cause) {
        return Message.of("common.at-line", sheet.isEmpty() ? file : file + "[" + sheet + "]", line, cause);
    }
}
