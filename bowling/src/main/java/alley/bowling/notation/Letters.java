package alley.bowling.notation;

/** The kinds of character that the reader tells apart. */
final class Letters {
    private Letters() {}

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isHangul(char c) {
        return c >= '가' && c <= '힣';
    }

    /** A space, a tab or a line ending. */
    static boolean isWhite(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    /** Only ASCII has letter case here. */
    static char upper(char c) {
        return c >= 'a' && c <= 'z' ? (char) (c - 'a' + 'A') : c;
    }

    /** Whether a word, in either letter case, ends at this place in a text. */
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

    static String shortened(String word) {
        return word.codePointCount(0, word.length()) > 20
                ? word.substring(0, word.offsetByCodePoints(0, 20)) + "..."
                : word;
    }
}
