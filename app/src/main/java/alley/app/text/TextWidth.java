package alley.app.text;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** Measures, pads and wraps text by its width in terminal columns, where a Hangul syllable takes two columns. */
public final class TextWidth {
    private TextWidth() {}

    public static int width(int codePoint) {
        return codePoint < 128 ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }

    public static int width(String text) {
        return text.codePoints().map(TextWidth::width).sum();
    }

    /** Fits text to an exact width, by padding on the right or by cutting the text and adding a tilde. */
    public static String left(String text, int columns) {
        String fitted = text;
        if (width(text) > columns) {
            int end = 0;
            for (int room = columns - 1; end < text.length() && width(text.codePointAt(end)) <= room; ) {
                room -= width(text.codePointAt(end));
                end = text.offsetByCodePoints(end, 1);
            }
            fitted = text.substring(0, end) + "~";
        }
        return fitted + " ".repeat(Math.max(0, columns - width(fitted)));
    }

    public static String right(String text, int columns) {
        return " ".repeat(Math.max(0, columns - width(text))) + text;
    }

    public static String centre(String text, int columns) {
        int spare = Math.max(0, columns - width(text));
        return " ".repeat((spare + 1) / 2) + text + " ".repeat(spare / 2);
    }

    /** Wraps text at spaces into lines of at most the given width. */
    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().toList()) {
            String rest = paragraph;
            while (width(rest) > columns) {
                int cut = rest.lastIndexOf(' ');
                while (cut > 0 && width(rest.substring(0, cut)) > columns) {
                    cut = rest.lastIndexOf(' ', cut - 1);
                }
                if (cut <= 0) {
                    break;
                }
                lines.add(rest.substring(0, cut));
                rest = rest.substring(cut + 1);
            }
            lines.add(rest);
        }
        return lines;
    }
}
