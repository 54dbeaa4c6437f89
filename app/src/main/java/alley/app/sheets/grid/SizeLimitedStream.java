package alley.app.sheets.grid;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** An input stream that fails once it has read more than the largest file that Alley accepts. */
public final class SizeLimitedStream extends FilterInputStream {
    public static final int MAX_MB = 128;

    private long total;

    private SizeLimitedStream(InputStream in) {
        super(in);
    }

    public static InputStream file(InputStream in) {
        return new SizeLimitedStream(in);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = super.read(bytes, offset, length);
        total += count;
        if (total >> 20 >= MAX_MB) {
            // An unwrapped Problem would be taken for an error in a single line, and reading would continue.
            throw new IOException(new Problem(ErrorCode.LARGE_FILE, "sheets.large-file", MAX_MB));
        }
        return count;
    }
}
