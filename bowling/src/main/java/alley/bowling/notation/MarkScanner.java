package alley.bowling.notation;

import alley.bowling.Pins;
import alley.bowling.Refusal;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Splits one word of a typed game into {@link TypedMark}s. */
final class MarkScanner {
    private static final int ASCII = 128;
    private static final int MOST_DIGITS = 9;
    private static final @Nullable TypedMark[] OF_ONE_CHARACTER = new TypedMark[ASCII];
    private static final TypedMark TEN = new TypedMark(TypedMark.MarkType.COUNT, 10, null);

    static {
        for (char digit = '0'; digit <= '9'; digit++) {
            OF_ONE_CHARACTER[digit] = new TypedMark(TypedMark.MarkType.COUNT, digit - '0', null);
        }
        define("X", TypedMark.STRIKE);
        define("/", TypedMark.SPARE);
        define("Ff", TypedMark.FOUL);
        define("-GgOo", TypedMark.ZERO);
        define("IiLl", new TypedMark(TypedMark.MarkType.COUNT, 1, null));
    }

    private final boolean tens;
    private TypedMark[] marks = new TypedMark[4];
    private int count;

    /** Creates a scanner that reads {@code 10} as one ball if {@code tens} is true, and otherwise as 1 and 0. */
    MarkScanner(boolean tens) {
        this.tens = tens;
    }

    private static void define(String characters, TypedMark mark) {
        for (int at = 0; at < characters.length(); at++) {
            OF_ONE_CHARACTER[characters.charAt(at)] = mark;
        }
    }

    /** Returns a mark of the word that was scanned last. */
    TypedMark mark(int index) {
        return marks[index];
    }

    /** Reads a word, and returns how many marks the word has. */
    int scan(char[] text, int start, int end) {
        if (!tryScan(text, start, end)) {
            // Some letters and ligatures are marks only in upper case.
            String word = new String(text, start, end - start);
            char[] upper = word.toUpperCase(Locale.ROOT).toCharArray();
            if (!tryScan(upper, 0, upper.length)) {
                throw Refusal.of(Refusal.Code.UNKNOWN_MARK).with("mark", MarkCharacters.shortened(word));
            }
        }
        return count;
    }

    private boolean tryScan(char[] text, int start, int end) {
        count = 0;
        int at = start;
        while (at < end) {
            char c = text[at++];
            if (c == '|') {
                continue;
            }
            TypedMark mark = c < ASCII ? OF_ONE_CHARACTER[c] : null;
            if (mark == null) {
                boolean lettered = (c == 'S' || c == 's') && at < end;
                boolean bracketed = c == '(' && at + 1 < end && text[at + 1] == ')';
                if (!(lettered || bracketed) || !MarkCharacters.isDigit(text[at])) {
                    return false;
                }
                mark = new TypedMark(TypedMark.MarkType.SPLIT, text[at] - '0', null);
                at += lettered ? 1 : 2;
            } else if (c == '1' && tens && at < end && text[at] == '0') {
                mark = TEN;
                at++;
            }
            int afterLeave = afterLeave(text, at, end);
            add(afterLeave == at ? mark : mark.leaving(pins(text, at, afterLeave)));
            at = afterLeave;
        }
        return count > 0 || start == end;
    }

    private void add(TypedMark mark) {
        if (count == marks.length) {
            marks = Arrays.copyOf(marks, 2 * count);
        }
        marks[count++] = mark;
    }

    /** Returns the index after a leave in braces that begins at {@code start}, or {@code start} if there is none. */
    static int afterLeave(char[] text, int start, int end) {
        if (start == end || text[start] != '{') {
            return start;
        }
        int at = MarkCharacters.skip(text, start + 1, end, "-" + MarkCharacters.DIGITS);
        return at < end && text[at] == '}' ? at + 1 : start;
    }

    /** Reads pin numbers that are separated by any characters other than digits. */
    static Pins pins(char[] text, int start, int end) {
        int[] numbers = new int[end - start];
        int found = 0;
        int at = start;
        while (at < end) {
            int after = MarkCharacters.skip(text, at, Math.min(end, at + MOST_DIGITS), MarkCharacters.DIGITS);
            if (after > at) {
                numbers[found++] = GameTokens.number(text, at, after);
            }
            at = Math.max(after, at + 1);
        }
        return Pins.of(Arrays.copyOf(numbers, found));
    }
}
