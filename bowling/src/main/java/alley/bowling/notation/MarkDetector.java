package alley.bowling.notation;

/** Guesses whether a word is marks, perhaps with a typo, or part of a name. "Fox" and "Guest25" are names. */
final class MarkDetector {
    private static final String BALLS = "-0123456789/(";
    private static final String BALLS_OR_LEAVE = BALLS + "{";
    private static final String MARK_LETTERS = "XFGSxfgs";
    private static final String DIGIT_LETTERS = MARK_LETTERS + "OILoil";
    private static final String ANY_MARK = DIGIT_LETTERS + BALLS_OR_LEAVE + "})";
    private static final int LONGEST_TYPO = 2;

    private MarkDetector() {}

    /** A fast test for a name: a word of only letters whose first letter begins no mark, typed or spelled out. */
    static boolean isPlainlyAName(char[] text, int start, int end) {
        for (int at = start; at < end; at++) {
            char upper = MarkCharacters.upper(text[at]);
            if ((upper < 'A' || upper > 'Z') && (upper < 'ß' || upper > 'ö') && !MarkCharacters.isHangul(upper)) {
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
        if (isAmong(word[start], BALLS) || (end - start <= LONGEST_TYPO + 1 && word[end - 1] == '/')) {
            return true;
        }
        if (!isAmong(word[start], DIGIT_LETTERS + "{")) {
            return false;
        }
        if (MarkCharacters.skip(word, start, end, "XFGfg") == end
                || (isAmong(word[start], "XFG") && MarkCharacters.skip(word, start, end, "XFGO") == end)) {
            return true;
        }
        int ball = MarkCharacters.skip(word, start, end, MARK_LETTERS);
        if (ball > start && ball < end && isAmong(word[ball], BALLS_OR_LEAVE) && end - ball <= LONGEST_TYPO + 1) {
            return true;
        }
        ball = MarkCharacters.skip(word, start, end, DIGIT_LETTERS);
        return ball < end
                && isAmong(word[ball], BALLS_OR_LEAVE)
                && MarkCharacters.skip(word, ball, end, ANY_MARK) == end;
    }

    private static boolean isAmong(char c, String characters) {
        return characters.indexOf(c) >= 0;
    }
}
