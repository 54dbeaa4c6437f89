package alley.app.sheets;

import alley.app.text.Message;

/**
 * A position in a user's file, for messages.
 *
 * @param sheet the worksheet's name, or empty in a text file
 */
public record FilePosition(String sheet, long line) {
    public static FilePosition of(long line) {
        return new FilePosition("", line);
    }

    /** Prefixes a cause with the file name and the range of lines from this line to {@code last}. */
    public Message upTo(long last, String file, Object cause) {
        return Message.of(
                "common.at-line", sheetIn(file), last > line ? line + "–" + last : String.valueOf(line), cause);
    }

    public String sheetIn(String file) {
        return sheet.isEmpty() ? file : file + "[" + sheet + "]";
    }

    /** Prefixes a cause with the file name and this line number. */
    public Message in(String file, Object cause) {
        return Message.of("common.at-line", sheetIn(file), line, cause);
    }
}
