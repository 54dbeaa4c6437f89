package alley.app.competitions.files;

import alley.app.sheets.FileSource;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.sheets.grid.SizeLimitedStream;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.InputStream;

/**
 * One of a competition's files, with what the user says of it and what is to be said of it.
 *
 * @param file the name that its faults are reported under
 */
public record UploadedFile(String file, FileSource source, ReadOptions hints, ReadingNotes remarks) {
    interface StreamReader {
        void from(InputStream in) throws IOException;
    }

    /** A fault that ends the whole file is given its name. */
    void read(StreamReader reading) {
        try (InputStream in = SizeLimitedStream.file(source.open())) {
            reading.from(in);
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        } catch (Problem problem) {
            throw new Problem("common.in-file", file, problem);
        }
    }
}
