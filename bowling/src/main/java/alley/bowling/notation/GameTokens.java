package alley.bowling.notation;

import java.util.Arrays;

/** A typed game cut into words, each of which is a ball, a frame or a run of frames. */
final class GameTokens {
    /** The result of {@link #number} for a word that is not a number. */
    static final int NOT_A_NUMBER = -1;

    private static final int MOST_DIGITS = 9;

    private final char[] text;
    // Word n starts at edges[2 * n] and ends at edges[2 * n + 1].
    private final int[] edges;
    private final int count;

    private GameTokens(char[] text, int[] edges, int count) {
        this.text = text;
        this.edges = edges;
        this.count = count;
    }

    static GameTokens of(char[] plain) {
        for (char c : plain) {
            if (c == '|') {
                return cut(
                        withoutLoneBars(BarSeparators.settled(new String(plain)).toCharArray()));
            }
        }
        return cut(plain);
    }

    private static GameTokens cut(char[] text) {
        int[] edges = new int[text.length + 2];
        int found = 0;
        int gapBefore = 1;
        // gap is 1 for a space or a comma, and otherwise 0. A branch would be mispredicted at every other word.
        for (int at = 0; at < text.length; at++) {
            int gap = (((text[at] ^ ' ') - 1) | ((text[at] ^ ',') - 1)) >>> 31;
            edges[found] = at;
            found += gap ^ gapBefore;
            gapBefore = gap;
        }
        edges[found] = text.length;
        return new GameTokens(text, edges, (found + 1) / 2);
    }

    /** Replaces each word that consists only of bars with spaces. */
    private static char[] withoutLoneBars(char[] text) {
        GameTokens words = cut(text);
        for (int word = 0; word < words.count(); word++) {
            if (words.get(word).replace("|", "").isEmpty()) {
                Arrays.fill(text, words.start(word), words.end(word), ' ');
            }
        }
        return text;
    }

    GameTokens withoutFirst() {
        char[] rest = text.clone();
        Arrays.fill(rest, start(0), end(0), ' ');
        return cut(rest);
    }

    int count() {
        return count;
    }

    char[] text() {
        return text;
    }

    int start(int word) {
        return edges[2 * word];
    }

    int end(int word) {
        return edges[2 * word + 1];
    }

    int length(int word) {
        return end(word) - start(word);
    }

    String get(int word) {
        return new String(text, start(word), length(word));
    }

    boolean isDash(int word) {
        return text[start(word)] == '-' && length(word) == 1;
    }

    int number(int word) {
        return number(text, start(word), end(word));
    }

    static int number(char[] text, int start, int end) {
        int number = 0;
        for (int at = start; at < end; at++) {
            if (!MarkCharacters.isDigit(text[at])) {
                return NOT_A_NUMBER;
            }
            number = 10 * number + text[at] - '0';
        }
        return end == start || end - start > MOST_DIGITS ? NOT_A_NUMBER : number;
    }
}
