package alley.pocket.browser;

import alley.pocket.book.Phone;
import org.teavm.jso.JSObject;

/** The {@link Phone} as a script provides it, with the messages of the reader's language. */
public interface Device extends JSObject {
    double now();

    String dateAt(double time);

    String day(String date);

    String newId();

    String tidy(String typed);

    double copiedAt();

    /** A table of messages, each key followed by its text. */
    String[] messages(String table);
}
