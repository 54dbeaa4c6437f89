package alley.app.sheets.grid;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads text however it was saved, as it arrives. Bytes that don't fit the encoding come out as {@link #UNREADABLE}. */
public final class TextFile extends Reader {
    static final char UNREADABLE = '\uFFFD';

    private static final int BUFFER = 1 << 16;
    private static final int HEAD = 512;

    private final BufferedInputStream bytes;
    private final byte[] chunk = new byte[BUFFER];
    private @Nullable Reader decoder;
    private boolean begun;

    public TextFile(InputStream in) {
        this(in, null);
    }

    /** Reads it in the encoding given, if one is. */
    TextFile(InputStream in, @Nullable Charset encoding) {
        this.bytes = new BufferedInputStream(in, BUFFER);
        this.begun = encoding != null;
        this.decoder = encoding == null ? null : new InputStreamReader(bytes, encoding);
    }

    /** As much of a text as fits in so many characters. */
    public static String start(InputStream in, int most) throws IOException {
        TextFile text = new TextFile(in);
        java.nio.CharBuffer content = java.nio.CharBuffer.allocate(most);
        for (int read = 0; read >= 0 && content.hasRemaining(); ) {
            read = text.read(content);
        }
        return content.flip().toString().replaceFirst("^\uFEFF", "");
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (!begun) {
            begun = true;
            Encodings.wide(peek(HEAD)).ifPresent(this::decodeAs);
        }
        if (decoder != null) {
            return decoder.read(into, offset, length);
        }
        // ASCII reads the same in every narrow encoding, so the choice waits for the first byte that isn't.
        bytes.mark(BUFFER);
        int count = bytes.read(chunk, 0, Math.min(length, BUFFER));
        if (copyAscii(chunk, count, into, offset)) {
            return count;
        }
        bytes.reset();
        decodeAs(Encodings.narrow(peek(BUFFER)));
        return read(into, offset, length);
    }

    /** Returns whether they all were ASCII. */
    private static boolean copyAscii(byte[] from, int count, char[] into, int offset) {
        int all = 0;
        for (int at = 0; at < count; at++) {
            all |= from[at];
            into[offset + at] = (char) from[at];
        }
        return all >= 0;
    }

    private void decodeAs(Charset charset) {
        decoder = new InputStreamReader(bytes, charset);
    }

    private byte[] peek(int most) throws IOException {
        bytes.mark(BUFFER);
        int count = bytes.read(chunk, 0, most);
        bytes.reset();
        return Arrays.copyOf(chunk, Math.max(0, count));
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
