package alley.bowling.notation;

import org.jspecify.annotations.Nullable;

/**
 * The bowler's name at the start of a typed line, which may be empty.
 *
 * @param end the index at which the marks begin
 * @param marked whether a colon or quotes show that the text is a name
 */
record LeadingName(String name, int end, boolean marked) {
    private static final String AROUND_A_NAME = " \t\u00A0\u3000,;|[，、";
    private static final int LONGEST_QUOTED = 200;

    /** Returns the name that is followed by a colon or enclosed in quotes, or null if there is none. */
    static @Nullable LeadingName marked(char[] line, int from, int to) {
        int start = MarkCharacters.skip(line, from, to, MarkCharacters.WHITESPACE);
        boolean quoted = start < to && line[start] == '"';
        start += quoted ? 1 : 0;
        for (int colon = start; colon < to; colon++) {
            if (line[colon] == ':' || line[colon] == '：') {
                return unquoted(line, start, colon > start && line[colon - 1] == '"' ? colon - 1 : colon, colon + 1);
            }
        }
        return quoted ? inQuotes(line, start, to) : null;
    }

    /** Reads a quoted first cell of a CSV row as a name, or returns null if the cell begins with marks. */
    private static @Nullable LeadingName inQuotes(char[] line, int start, int to) {
        int close = start;
        for (int taken = 0; taken < LONGEST_QUOTED && close < to; taken++) {
            boolean doubled = close + 1 < to && line[close] == '"' && line[close + 1] == '"';
            if (line[close] == '"' && !doubled) {
                break;
            }
            close += doubled || (close + 1 < to && Character.isSurrogatePair(line[close], line[close + 1])) ? 2 : 1;
        }
        int next = MarkCharacters.skip(line, close + 1, to, MarkCharacters.WHITESPACE);
        boolean isCell = close > start && next < to && line[close] == '"' && (line[next] == ',' || line[next] == ';');
        return isCell && startOfMarks(line, start, close) > start ? unquoted(line, start, close, close + 1) : null;
    }

    private static LeadingName unquoted(char[] line, int start, int end, int after) {
        return new LeadingName(trimmed(line, start, end).replace("\"\"", "\""), after, true);
    }

    /** Returns a name marked by a colon or quotes, or else the text before the first word that looks like marks. */
    static LeadingName of(char[] line, int from, int to) {
        LeadingName marked = marked(line, from, to);
        if (marked != null) {
            return marked;
        }
        int end = startOfMarks(line, from, to);
        return new LeadingName(trimmed(line, from, end), end, false);
    }

    boolean hasALetter() {
        for (int at = 0; at < name.length(); at++) {
            if (Character.isLetter(name.codePointAt(at))) {
                return true;
            }
        }
        return false;
    }

    private static String trimmed(char[] line, int from, int to) {
        int start = MarkCharacters.skip(line, from, to, AROUND_A_NAME);
        int end = to;
        while (start < end && AROUND_A_NAME.indexOf(line[end - 1]) >= 0) {
            end--;
        }
        return start == end ? "" : new String(line, start, end - start);
    }

    private static int startOfMarks(char[] line, int from, int to) {
        int start = from;
        while (start < to) {
            int end = endOfWord(line, start, to);
            if (end > start
                    && !MarkDetector.isPlainlyAName(line, start, end)
                    && MarkDetector.isMarks(MarkNormalizer.plain(line, start, end))
                    && !isHyphenatedName(line, start, end)) {
                return start;
            }
            start = Math.max(end, start + 1);
        }
        return to;
    }

    /** Returns the index after a word. A Korean name also ends at an X, because people type 김민수X with no space. */
    private static int endOfWord(char[] line, int start, int to) {
        int end = start;
        while (end < to && MarkCharacters.isHangul(line[end])) {
            end++;
        }
        if (end > start && end < to && line[end] == 'X') {
            return end;
        }
        while (end < to && !separatesWords(line[end])) {
            end++;
        }
        return end;
    }

    private static boolean separatesWords(char c) {
        if (c < 128) {
            return MarkCharacters.isWhite(c) || c == ',' || c == ';' || c == '|' || c == '[';
        }
        return c == '，' || c == '、' || Character.isSpaceChar(c);
    }

    /** Returns whether a word is a name such as Lo-Li, whose characters could all be read as marks. */
    private static boolean isHyphenatedName(char[] line, int start, int end) {
        int hyphen = afterLowerCase(line, start + 1, end);
        return line[start] >= 'A'
                && line[start] <= 'Z'
                && hyphen > start + 1
                && hyphen + 2 < end
                && line[hyphen] == '-'
                && MarkCharacters.upper(line[hyphen + 1]) >= 'A'
                && MarkCharacters.upper(line[hyphen + 1]) <= 'Z'
                && afterLowerCase(line, hyphen + 2, end) == end;
    }

    private static int afterLowerCase(char[] line, int start, int end) {
        int at = start;
        while (at < end && line[at] >= 'a' && line[at] <= 'z') {
            at++;
        }
        return at;
    }
}
