package alley.bowling.notation;

/**
 * Decides what the {@code |} characters in a typed game mean. They separate frames if nothing else does, as in
 * {@code X|7/|9-}, and otherwise join the balls of a frame, as in {@code X 7|/ 9|-}.
 */
final class BarSeparators {
    private BarSeparators() {}

    static String settled(String plain) {
        if (plain.contains(" | ") && hasTightBar(plain)) {
            return plain.replace(" |", " ");
        }
        String joined = joined(plain.strip());
        boolean parted = joined.indexOf(' ') >= 0 || joined.indexOf(',') >= 0;
        return parted || joined.equals("-|") ? joined : joined.replace('|', ' ');
    }

    private static boolean hasTightBar(String plain) {
        for (int at = 1; at < plain.length() - 1; at++) {
            if (plain.charAt(at) == '|' && !isGap(plain.charAt(at - 1)) && !isGap(plain.charAt(at + 1))) {
                return true;
            }
        }
        return false;
    }

    /** Replaces each run of bars, and the spaces around and among them, with one bar. */
    private static String joined(String plain) {
        StringBuilder joined = new StringBuilder(plain.length());
        int at = 0;
        while (at < plain.length()) {
            int end = at;
            boolean hasBar = false;
            for (; end < plain.length() && isGap(plain.charAt(end)); end++) {
                hasBar |= plain.charAt(end) == '|';
            }
            end = Math.max(end, at + 1);
            if (hasBar) {
                joined.append('|');
            } else {
                joined.append(plain, at, end);
            }
            at = end;
        }
        return joined.toString();
    }

    private static boolean isGap(char c) {
        return c == ' ' || c == '|';
    }
}
