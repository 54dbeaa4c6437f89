package alley.bowling.notation;

import java.util.Arrays;

/** A typed game cut into words, each of which is a ball, a frame or a run of frames. */
final class Words {
    /** What {@link #number} gives for a word that is none. */
    static final int NOT_A_NUMBER = -1;

    private static final int MOST_DIGITS = 9;

    private final char[] text;
    // Where each word starts, and then where it ends.
    private final int[] edges;
    private final int count;

    private Words(char[] text, int[] edges, int count) {
        this.text = text;
        this.edges = edges;
        this.count = count;
    }

    static Words of(char[] plain) {
        for (char c : plain) {
            if (c == '|') {
                return cut(Bars.settled(new String(plain)).toCharArray());
            }
        }
        return cut(plain);
    }

    private static Words cut(char[] text) {
        int[] edges = new int[text.length + 1];
        int count = 0;
        int start = 0;
        boolean hasMark = false;
        for (int at = 0; at <= text.length; at++) {
            char c = at < text.length ? text[at] : ' ';
            if (c != ' ' && c != ',') {
                hasMark |= c != '|';
                continue;
            }
            if (hasMark) {
                edges[2 * count] = start;
                edges[2 * count++ + 1] = at;
            }
            start = at + 1;
            hasMark = false;
        }
        return new Words(text, edges, count);
    }

    Words withoutFirst() {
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
        return length(word) == 1 && text[start(word)] == '-';
    }

    int number(int word) {
        return number(text, start(word), end(word));
    }

    static int number(char[] text, int start, int end) {
        int number = 0;
        for (int at = start; at < end; at++) {
            if (!Letters.isDigit(text[at])) {
                return NOT_A_NUMBER;
            }
            number = 10 * number + text[at] - '0';
        }
        return end == start || end - start > MOST_DIGITS ? NOT_A_NUMBER : number;
    }
}
