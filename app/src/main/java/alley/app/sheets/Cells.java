package alley.app.sheets;

import alley.app.text.Columns;
import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text on its way into a spreadsheet's cell, and back. */
public final class Cells {
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?i)[-=+@'0-9]|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[- /]?[0-9]|(true|false)$");
    private static final Pattern NUMBER =
            Pattern.compile("(?i)([-+]?[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:E[-+]?[0-9]{1,2})?) ?(?:점|핀|pins)?");
    private static final Pattern HEADING_NOISE =
            Pattern.compile("(?<=\\S) *\\([^)]*\\)|(?<![0-9])[^\\p{L}\\p{N}]++|[^\\p{L}\\p{N}]++(?![0-9])");
    private static final Pattern SUMMARY = Pattern.compile(
            "(?i)(grand |sub|team |season |overall )?(totals?|sum|averages?|avg|high|low|handicap|hdcp|promedio|totales)[.:]?|all events|(전체|팀|시즌)? ?(합 ?계|총 ?계|소 ?계|평 ?균|총점|계)");

    private static final Pattern MISTYPED_TOTAL = Pattern.compile("[0-9Il][0-9OoIl ]{1,3}[0-9OoIl]");

    private Cells() {}

    /** Whether text that is no number looks like a slip in typing one, as 18O and 18 7 do. */
    public static boolean isMistypedTotal(String text) {
        return MISTYPED_TOTAL.matcher(text).matches() && number(text).isEmpty();
    }

    /** A column's name in a spreadsheet: A for the first. */
    public static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    /** A CSV field that no spreadsheet takes for a formula, a number or a date. */
    public static String guarded(String text) {
        return NOT_TEXT.matcher(text).lookingAt() ? "'" + text : text;
    }

    public static String unguarded(String field) {
        return field.startsWith("'") && NOT_TEXT.matcher(field.substring(1)).lookingAt() ? field.substring(1) : field;
    }

    public static String tidy(String cell) {
        return isPlain(cell) ? cell.strip() : Names.tidy(cell);
    }

    private static boolean isPlain(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < ' ' || cell.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }

    /** The whole number in a cell, however a spreadsheet wrote it: 150, 150.0, 1.5E+02 or １５０점. */
    public static OptionalInt number(String cell) {
        Matcher number = NUMBER.matcher(isPlain(cell) ? cell : Normalizer.normalize(cell, Normalizer.Form.NFKC));
        try {
            // 1,000 is a thousand in some countries and one in others.
            return number.matches() && !number.group(1).matches(".*,[0-9]{3}")
                    ? OptionalInt.of(new BigDecimal(number.group(1).replace(',', '.')).intValueExact())
                    : OptionalInt.empty();
        } catch (ArithmeticException fraction) {
            return OptionalInt.empty();
        }
    }

    /** The same, for a cell that must hold one. */
    public static int number(String heading, String cell) {
        return number(cell)
                .orElseThrow(
                        () -> new Problem(ErrorCode.NOT_A_NUMBER, "sheets.not-a-number", heading, shortened(cell)));
    }

    public static String shortened(String cell) {
        return Columns.left(cell, 30).strip();
    }

    /** A column's heading without letter case, spaces, punctuation or a remark in brackets. */
    public static String heading(String cell) {
        return cell.length() > 60 ? "" : HEADING_NOISE.matcher(Names.key(cell)).replaceAll("");
    }

    /** Whether this is the label of a row that sums up others. */
    public static boolean isSummary(String cell) {
        return !cell.isEmpty()
                && !Character.isDigit(cell.charAt(cell.length() - 1))
                && SUMMARY.matcher(cell).matches();
    }
}
