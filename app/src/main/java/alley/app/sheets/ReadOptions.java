package alley.app.sheets;

import alley.app.text.Problem;
import alley.bowling.Rules;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The user's options for reading a file, which supply what the file itself doesn't say.
 *
 * @param sheet the only worksheet to read, or empty to read all worksheets
 * @param fillDown whether an empty name, date or centre repeats the value above it, as under a merged cell
 * @param date the date for games that have no date in the file
 */
public record ReadOptions(
        Rules rules,
        DateParser.@Nullable DateOrder order,
        @Nullable Charset encoding,
        String sheet,
        boolean fillDown,
        @Nullable LocalDate date,
        ColumnMapping mapping) {
    public static final ReadOptions NONE =
            new ReadOptions(Rules.TENPIN, null, null, "", false, null, ColumnMapping.NONE);

    public ReadOptions under(Rules other) {
        return new ReadOptions(other, order, encoding, sheet, fillDown, date, mapping);
    }

    /** Returns a copy with the column choices that were saved from earlier imports. */
    public ReadOptions remembering(Map<String, Map<Integer, String>> remembered) {
        ColumnMapping saved = new ColumnMapping(mapping.headerRow(), mapping.byHeading(), mapping.asked(), remembered);
        return new ReadOptions(rules, order, encoding, sheet, fillDown, date, saved);
    }

    /** Looks up a charset by name. Korean users mean Windows' MS949 by both CP949 and EUC-KR. */
    public static Charset encoding(String name) {
        try {
            return Charset.forName(name.matches("(?i)cp-?949|euc-?kr") ? "MS949" : name);
        } catch (IllegalArgumentException unknown) {
            throw new Problem("sheets.unknown-encoding", name);
        }
    }
}
