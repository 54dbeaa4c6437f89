package alley.bowling.notation;

import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Refusal;

/**
 * The total typed at the end of a line: {@code = 167}, {@code total 167} or {@code (167)}.
 *
 * @param start the index at which the total begins, or the line's length if there is no total
 */
record StatedTotal(int start, int total) {
    static final int NONE = -1;

    private static final int MOST_DIGITS = 9;
    private static final String[] WORDS = {"total", "총점", "합계"};

    static StatedTotal of(String line) {
        int end = line.length();
        if (end > 0 && isLineEnding(line.charAt(end - 1))) {
            end--;
        }
        while (end > 0 && (isGap(line.charAt(end - 1)) || line.charAt(end - 1) == '"' || line.charAt(end - 1) == '점')) {
            end--;
        }
        boolean bracketed = end > 0 && line.charAt(end - 1) == ')';
        end -= bracketed ? 1 : 0;
        int digits = end;
        while (digits > 0
                && (MarkCharacters.isDigit(line.charAt(digits - 1))
                        || (!bracketed && isWideDigit(line.charAt(digits - 1))))) {
            digits--;
        }
        int start = NONE;
        if (bracketed) {
            start = (end - digits == 2 || end - digits == 3) && digits > 0 && line.charAt(digits - 1) == '('
                    ? digits - 1
                    : NONE;
        } else if (end > digits && end - digits <= MOST_DIGITS) {
            start = startOfSign(line, digits);
        }
        return start == NONE ? new StatedTotal(line.length(), NONE) : new StatedTotal(start, number(line, digits, end));
    }

    private static int startOfSign(String line, int digits) {
        int end = digits;
        while (end > 0 && isGap(line.charAt(end - 1))) {
            end--;
        }
        char last = end > 0 ? line.charAt(end - 1) : ' ';
        if (last == '=' || last == '＝') {
            return end - 1;
        }
        end -= last == ':' ? 1 : 0;
        for (String word : WORDS) {
            int start = end - word.length();
            if (start > 0
                    && MarkCharacters.endsWith(line, end, word)
                    && (MarkCharacters.isWhite(line.charAt(start - 1)) || line.charAt(start - 1) == ',')) {
                return start;
            }
        }
        return NONE;
    }

    private static int number(String line, int start, int end) {
        int number = 0;
        for (int at = start; at < end; at++) {
            char digit = line.charAt(at);
            number = 10 * number + digit - (isWideDigit(digit) ? '０' : '0');
        }
        return number;
    }

    private static boolean isGap(char c) {
        return MarkCharacters.isWhite(c) || c == ',' || c == ';';
    }

    private static boolean isLineEnding(char c) {
        return c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static boolean isWideDigit(char c) {
        return c >= '０' && c <= '９';
    }

    /** Refuses a wrong total. The last running total is accepted too, as people write it for an unfinished game. */
    static void check(int stated, Game game) {
        if (stated == NONE || stated == game.total()) {
            return;
        }
        int running = NONE;
        for (Frame frame : game.frames()) {
            running = frame.total().orElse(running);
        }
        if (stated != running) {
            throw Refusal.of(Refusal.Code.WRONG_TOTAL).with("stated", stated).with("total", game.total());
        }
    }
}
