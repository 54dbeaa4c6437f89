package alley.app.sheets.grid;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a text, with any line ending, holding no more than one line of bounded length at a time. */
public final class Lines {
    public static final int LONGEST = 10_000;

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int end;
    private boolean afterReturn;
    private long number;

    public Lines(Reader reader) {
        this.reader = reader;
    }

    /** The number of the latest line, from 1. */
    public long number() {
        return number;
    }

    /**
     * The next line, or null at the end. After a {@link Problem} with one line, the next can still be read.
     *
     * @param plain is offered each line first, and those that it takes are passed over
     */
    public @Nullable String next(@Nullable PlainTotals plain) throws IOException {
        while (true) {
            int start = afterReturn && at < end && buffer[at] == '\n' ? at + 1 : at;
            int stop = endOfOrdinary(buffer, start, end);
            if (stop == end || stop - start > LONGEST || (buffer[stop] != '\n' && buffer[stop] != '\r')) {
                return nextWithCare();
            }
            number++;
            afterReturn = buffer[stop] == '\r';
            at = stop + 1;
            if (plain == null || !plain.take(buffer, start, stop)) {
                return new String(buffer, start, stop - start);
            }
        }
    }

    private static int endOfOrdinary(char[] text, int start, int end) {
        for (int at = start; at < end; at++) {
            if ((text[at] < ' ' || text[at] >= '\uFEFF') && text[at] != '\t') {
                return at;
            }
        }
        return end;
    }

    /** A line that has not arrived whole, or has something in it to leave out or refuse. */
    private @Nullable String nextWithCare() throws IOException {
        line.setLength(0);
        while (true) {
            if (at == end) {
                at = 0;
                end = Math.max(0, reader.read(buffer));
                if (end == 0) {
                    return line.isEmpty() ? null : finished();
                }
            }
            char c = buffer[at++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c == '\n' || c == '\r') {
                if (!secondHalf) {
                    return finished();
                }
            } else if (line.length() <= LONGEST && c != '\uFEFF' && c != '\u001A') {
                line.append(c);
            }
        }
    }

    private String finished() {
        number++;
        String text = line.toString();
        if (text.indexOf('\0') >= 0) {
            throw new Problem(ErrorCode.NOT_TEXT, "sheets.not-text");
        }
        if (text.length() > LONGEST) {
            throw new Problem(ErrorCode.LONG_LINE, "sheets.long-line", LONGEST);
        }
        if (text.indexOf(TextFile.UNREADABLE) >= 0) {
            throw new Problem(ErrorCode.BAD_ENCODING, "sheets.bad-encoding");
        }
        return text;
    }
}
