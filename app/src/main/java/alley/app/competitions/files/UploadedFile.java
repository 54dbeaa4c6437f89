package alley.app.competitions.files;

import alley.app.sheets.FileSource;
import alley.app.sheets.ReadOptions;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.sheets.grid.SizeLimitedStream;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.InputStream;

/**
 * A file that is being imported, with the user's reading options and the notes made while reading it.
 *
 * @param file the name that the file's error messages show
 */
public record UploadedFile(String file, FileSource source, ReadOptions readOptions, ReadingNotes remarks) {
    interface StreamReader {
        void from(InputStream in) throws IOException;
    }

    /** Opens the file for the reader, and adds the file's name to any error that stops the reading. */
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
