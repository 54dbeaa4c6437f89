package alley.app.sheets;

import java.util.Map;

/**
 * What the user says that a sheet's columns are. A column is given a heading that Alley knows, such as "score".
 *
 * @param headerRow the header's line, 0 for a sheet that has none, or {@link #FIND}
 * @param byHeading by a column's own heading, or its letter
 * @param asked for each header's signature, by the column's place. A row that is among these is the header.
 * @param remembered the same from earlier imports, which gives way to the rest
 */
public record Picks(
        int headerRow,
        Map<String, String> byHeading,
        Map<String, Map<Integer, String>> asked,
        Map<String, Map<Integer, String>> remembered) {
    public static final int FIND = -1;
    public static final Picks NONE = new Picks(FIND, Map.of(), Map.of(), Map.of());

    /** For a column that is left out. */
    public static final String IGNORE = "ignore";

    /** For a column of scores, whose own heading is their bowler or their date. */
    public static final String SCORES = "scores";

    /** Whether the user has said anything of this very file. */
    public boolean areGiven() {
        return headerRow != FIND || !byHeading.isEmpty() || !asked.isEmpty();
    }
}
