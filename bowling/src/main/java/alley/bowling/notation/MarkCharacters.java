package alley.bowling.notation;

/** Character tests and small text helpers for parsing typed games. */
final class MarkCharacters {
    static final String DIGITS = "0123456789";
    static final String WHITESPACE = " \t\n\u000B\f\r";

    private MarkCharacters() {}

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isHangul(char c) {
        return c >= '가' && c <= '힣';
    }

    /** Returns whether a character is a space, a tab or a line ending. */
    static boolean isWhite(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    /** Converts an ASCII letter to upper case, and leaves every other character unchanged. */
    static char upper(char c) {
        return c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
    }

    /** Returns whether the text just before index {@code end} is the given word, ignoring letter case. */
    static boolean endsWith(String text, int end, String word) {
        if (end < word.length()) {
            return false;
        }
        for (int at = 0; at < word.length(); at++) {
            if (upper(text.charAt(end - word.length() + at)) != upper(word.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the first index from {@code start} whose character is not among the given ones, or {@code end}. */
    static int skip(char[] text, int start, int end, String characters) {
        int at = start;
        while (at < end && characters.indexOf(text[at]) >= 0) {
            at++;
        }
        return at;
    }

    static String shortened(String word) {
        return word.codePointCount(0, word.length()) > 20
                ? word.substring(0, word.offsetByCodePoints(0, 20)) + "..."
                : word;
    }
}
