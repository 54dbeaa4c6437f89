package alley.app.sheets.grid;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream that is refused once it passes the size of the largest file that Alley takes in. */
public final class Bounded extends FilterInputStream {
    public static final int MOST_MB = 128;

    private long total;

    private Bounded(InputStream in) {
        super(in);
    }

    public static InputStream file(InputStream in) {
        return new Bounded(in);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        total += count;
        if (total >> 20 >= MOST_MB) {
            // A bare Problem would pass for the fault of one line, after which reading goes on.
            throw new IOException(new Problem(ErrorCode.LARGE_FILE, "sheets.large-file", MOST_MB));
        }
        return count;
    }
}
