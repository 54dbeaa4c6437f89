package alley.wings;

import java.util.ArrayList;
import java.util.List;

/** Text parsing for levels and replays. It avoids regular expressions, which would enlarge the browser build. */
final class LevelText {
    private LevelText() {}

    static List<String> lines(String text) {
        String plain = text.replace("\r\n", "\n").replace('\r', '\n') + "\n";
        List<String> lines = new ArrayList<>();
        for (int start = plain.charAt(0) == '\uFEFF' ? 1 : 0; start < plain.length(); ) {
            int end = plain.indexOf('\n', start);
            lines.add(plain.substring(start, end));
            start = end + 1;
        }
        return lines;
    }

    /** Parses a number of up to nine digits, or returns -1 if the text is anything else. */
    static int number(String digits) {
        int number = digits.isEmpty() || digits.length() > 9 ? -1 : 0;
        for (int i = 0; i < digits.length() && number >= 0; i++) {
            number = isDigit(digits.charAt(i)) ? number * 10 + digits.charAt(i) - '0' : -1;
        }
        return number;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
