package alley.pocket.browser;

import alley.pocket.book.Phone;
import org.teavm.jso.JSObject;

/** The JavaScript object behind {@link Phone}, which also supplies the messages of the reader's language. */
public interface JsDevice extends JSObject {
    double now();

    String dateAt(double time);

    String day(String date);

    String newId();

    String tidy(String typed);

    double copiedAt();

    /** Returns a message table as a list in which keys and texts alternate. */
    String[] messages(String table);
}
