package alley.bowling.notation;

/** Tells marks, and a word that was meant as marks and has a slip in it, from part of a name. "Fox" and "Guest25" are neither. */
final class MarkLikeness {
    private static final String BALLS = "-0123456789/(";
    private static final String BALLS_OR_LEAVE = BALLS + "{";
    private static final String MARK_LETTERS = "XFGSxfgs";
    private static final String DIGIT_LETTERS = MARK_LETTERS + "OILoil";
    private static final String ANY_MARK = DIGIT_LETTERS + BALLS_OR_LEAVE + "})";
    private static final int LONGEST_SLIP = 2;

    private MarkLikeness() {}

    /** A quick no, for a word of letters that doesn't begin as any mark does, typed or spelled out. */
    static boolean isPlainlyAName(char[] text, int start, int end) {
        for (int at = start; at < end; at++) {
            char upper = Letters.upper(text[at]);
            if ((upper < 'A' || upper > 'Z') && (upper < 'ß' || upper > 'ö') && !Letters.isHangul(upper)) {
                return false;
            }
        }
        return !isAmong(text[start], DIGIT_LETTERS + "스거파");
    }

    static boolean isMarks(char[] plain) {
        int start = 0;
        int end = plain.length;
        while (start < end && Character.isWhitespace(plain[start])) {
            start++;
        }
        while (start < end && Character.isWhitespace(plain[end - 1])) {
            end--;
        }
        for (int at = start; at < end; at++) {
            if (plain[at] < '!' || plain[at] > '~') {
                return false;
            }
        }
        return start < end && isMarks(plain, start, end);
    }

    private static boolean isMarks(char[] word, int start, int end) {
        if (isAmong(word[start], BALLS) || (end - start <= LONGEST_SLIP + 1 && word[end - 1] == '/')) {
            return true;
        }
        if (!isAmong(word[start], DIGIT_LETTERS + "{")) {
            return false;
        }
        if (after(word, start, end, "XFGfg") == end
                || (isAmong(word[start], "XFG") && after(word, start, end, "XFGO") == end)) {
            return true;
        }
        int ball = after(word, start, end, MARK_LETTERS);
        if (ball > start && ball < end && isAmong(word[ball], BALLS_OR_LEAVE) && end - ball <= LONGEST_SLIP + 1) {
            return true;
        }
        ball = after(word, start, end, DIGIT_LETTERS);
        return ball < end && isAmong(word[ball], BALLS_OR_LEAVE) && after(word, ball, end, ANY_MARK) == end;
    }

    private static int after(char[] word, int start, int end, String characters) {
        int at = start;
        while (at < end && isAmong(word[at], characters)) {
            at++;
        }
        return at;
    }

    private static boolean isAmong(char c, String characters) {
        return characters.indexOf(c) >= 0;
    }
}
