package alley.scoresheet;

import java.util.ArrayList;
import java.util.List;

/** What {@link String#split} does, without the regular expressions that a phone would have to load. */
public final class Texts {
    private Texts() {}

    /** The parts between separators, empty ones too. */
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
