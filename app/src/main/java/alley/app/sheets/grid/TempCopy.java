package alley.app.sheets.grid;

import alley.app.text.Problem;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary copy of a user's file, for formats that can't be read as a stream. Closing deletes the copy. */
public record TempCopy(Path file) implements Closeable {
    public static TempCopy of(InputStream in) throws IOException {
        Path file = Files.createTempFile("alley", ".copy");
        file.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(file)) {
            SizeLimitedStream.file(in).transferTo(out);
            return new TempCopy(file);
        } catch (IOException e) {
            Files.deleteIfExists(file);
            if (Problem.isDiskFull(e)) {
                throw Problem.ofFile(file, e);
            }
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
