package alley.app.sheets;

/** Keeps users' text as text when a spreadsheet opens it. */
public final class Cells {
    private static final String FORMULA_STARTS = "=+-@'";

    private Cells() {}

    /** A CSV field that no spreadsheet takes for a formula. */
    public static String guarded(String text) {
        return !text.isEmpty() && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }
}
