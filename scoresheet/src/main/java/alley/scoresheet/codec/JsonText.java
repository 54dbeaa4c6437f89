package alley.scoresheet.codec;

import java.util.List;

/** Text as JSON has it. */
public final class JsonText {
    private static final String HEX = "0123456789ABCDEF";

    private JsonText() {}

    public static StringBuilder write(StringBuilder json, String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ') {
                json.append("\\u00").append(HEX.charAt(c / 16)).append(HEX.charAt(c % 16));
            } else if (c == '"' || c == '\\') {
                json.append('\\').append(c);
            } else {
                json.append(c);
            }
        }
        return json.append('"');
    }

    /** The same, but null for an empty text. */
    public static StringBuilder writeOrNull(StringBuilder json, String text) {
        return text.isEmpty() ? json.append("null") : write(json, text);
    }

    public static StringBuilder write(StringBuilder json, List<String> texts) {
        json.append('[');
        for (int i = 0; i < texts.size(); i++) {
            write(i == 0 ? json : json.append(','), texts.get(i));
        }
        return json.append(']');
    }
}
