package alley.scoresheet;

import java.util.ArrayList;
import java.util.List;

/** Replaces {@link String#split}, which would add a regular expression engine to the pocket's download. */
public final class TextSplitter {
    private TextSplitter() {}

    /** Returns the parts between separators, including empty parts. */
    public static List<String> cut(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            parts.add(text.substring(start, end));
            start = end + 1;
        }
        parts.add(text.substring(start));
        return parts;
    }
}
