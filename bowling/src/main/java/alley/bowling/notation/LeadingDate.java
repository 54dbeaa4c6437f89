package alley.bowling.notation;

/** Finds a date at the start of a line, such as {@code 2025-01-17}, {@code 17/1/25} or {@code 2025년 1월 17일}. */
final class LeadingDate {
    private static final int PARTS = 3;

    private LeadingDate() {}

    /** Returns whether the date before {@code end} has a year from 1900 to 2099, which nobody would type as marks. */
    static boolean hasAYear(char[] line, int end) {
        for (int at = 0; at + 4 <= end; at++) {
            int year = GameTokens.number(line, at, at + 4);
            if (year >= 1900 && year < 2100) {
                return true;
            }
        }
        return false;
    }

    /** Returns the index after the date, or 0 if there is no date. Only the shape is checked, not the calendar. */
    static int end(char[] line, int to) {
        int at = MarkCharacters.skip(line, 0, to, MarkCharacters.WHITESPACE);
        char sign = 0;
        for (int part = 1; part <= PARTS; part++) {
            int start = at;
            at = MarkCharacters.skip(line, at, to, MarkCharacters.DIGITS);
            boolean isYear = at - start == 4 && part != 2;
            if (at == to || !(isYear || at - start == 1 || at - start == 2)) {
                return 0;
            }
            if (part == PARTS) {
                break;
            }
            char secondSign = sign == '년' ? '월' : sign;
            if (part == 1 ? "-/.년".indexOf(line[at]) < 0 : line[at] != secondSign) {
                return 0;
            }
            sign = line[at++];
            at += sign != '-' && sign != '/' && at < to && line[at] == ' ' ? 1 : 0;
        }
        at += line[at] == '.' || line[at] == '일' ? 1 : 0;
        return at < to && (MarkCharacters.isWhite(line[at]) || line[at] == ',' || line[at] == ';') ? at : 0;
    }
}
