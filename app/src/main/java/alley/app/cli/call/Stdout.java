package alley.app.cli.call;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** Standard output that stops the command when a write fails. A {@code PrintWriter} alone would ignore the failure. */
public final class Stdout extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    public static final class StdoutFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        StdoutFailure(IOException cause) {
            super(cause);
        }

        /** Returns the exit status. A pipe closed by a reader such as {@code head} is no error, but a full disk is. */
        public int report(Console console) {
            String reason = String.valueOf(requireNonNull(getCause()).getMessage());
            if (reason.toLowerCase(Locale.ROOT).contains("pipe")) {
                return Console.OK;
            }
            console.err().println(console.language().text("common.file-failed", "stdout", reason));
            return Console.REFUSED;
        }
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw new StdoutFailure(e);
        }
    }
}
