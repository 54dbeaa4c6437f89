package alley.app.competitions.files;

import alley.app.sheets.Hints;
import alley.app.sheets.Source;
import alley.app.sheets.grid.Bounded;
import alley.app.sheets.grid.Remarks;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.InputStream;

/**
 * One of a competition's files, with what the user says of it and what is to be said of it.
 *
 * @param file the name that its faults are reported under
 */
public record Upload(String file, Source source, Hints hints, Remarks remarks) {
    interface Reading {
        void from(InputStream in) throws IOException;
    }

    /** A fault that ends the whole file is given its name. */
    void read(Reading reading) {
        try (InputStream in = Bounded.file(source.open())) {
            reading.from(in);
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        } catch (Problem problem) {
            throw new Problem("common.in-file", file, problem);
        }
    }
}
