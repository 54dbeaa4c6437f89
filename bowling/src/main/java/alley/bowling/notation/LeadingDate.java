package alley.bowling.notation;

/** Finds a date at the start of a line, such as {@code 2025-01-17}, {@code 17/1/25} or {@code 2025년 1월 17일}. */
final class LeadingDate {
    private static final int PARTS = 3;

    private LeadingDate() {}

    /** Whether the date that ends here has a year from 1900 to 2099, which no one would type for two frames. */
    static boolean hasAYear(char[] line, int end) {
        for (int at = 0; at + 4 <= end; at++) {
            int year = Words.number(line, at, at + 4);
            if (year >= 1900 && year < 2100) {
                return true;
            }
        }
        return false;
    }

    /** Where it ends, or 0 if there is none. Whether it is a real day, and in which order, is for the caller to say. */
    static int end(char[] line, int to) {
        int at = 0;
        while (at < to && Letters.isWhite(line[at])) {
            at++;
        }
        char sign = 0;
        for (int part = 1; part <= PARTS; part++) {
            int start = at;
            while (at < to && Letters.isDigit(line[at])) {
                at++;
            }
            boolean isYear = at - start == 4 && part != 2;
            if (at == to || !(isYear || at - start == 1 || at - start == 2)) {
                return 0;
            }
            if (part == PARTS) {
                break;
            }
            if (part == 1 ? "-/.년".indexOf(line[at]) < 0 : line[at] != (sign == '년' ? '월' : sign)) {
                return 0;
            }
            sign = line[at++];
            at += sign != '-' && sign != '/' && at < to && line[at] == ' ' ? 1 : 0;
        }
        at += line[at] == '.' || line[at] == '일' ? 1 : 0;
        return at < to && (Letters.isWhite(line[at]) || line[at] == ',' || line[at] == ';') ? at : 0;
    }
}
