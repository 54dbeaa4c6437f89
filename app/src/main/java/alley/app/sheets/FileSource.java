package alley.app.sheets;

import java.io.IOException;
import java.io.InputStream;

/** A user's file, which can be opened more than once. */
public interface FileSource {
    InputStream open() throws IOException;
}
