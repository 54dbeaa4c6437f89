package alley.app.sheets;

import alley.app.text.Problem;
import alley.bowling.Rules;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file, for where the file itself doesn't.
 *
 * @param sheet the only sheet of a workbook to read, or empty for all
 * @param fillDown whether an empty name, date or place means the one above, as under a merged cell
 * @param date the date of games that have none
 */
public record Hints(
        Rules rules,
        Dates.@Nullable Order order,
        @Nullable Charset encoding,
        String sheet,
        boolean fillDown,
        @Nullable LocalDate date,
        Picks picks) {
    public static final Hints NONE = new Hints(Rules.TENPIN, null, null, "", false, null, Picks.NONE);

    public Hints under(Rules other) {
        return new Hints(other, order, encoding, sheet, fillDown, date, picks);
    }

    /** With what was picked for earlier sheets. */
    public Hints remembering(Map<String, Map<Integer, String>> remembered) {
        return new Hints(
                rules,
                order,
                encoding,
                sheet,
                fillDown,
                date,
                new Picks(picks.headerRow(), picks.byHeading(), picks.asked(), remembered));
    }

    /** The encoding with this name. To Korean users, CP949 and EUC-KR both mean what Windows writes. */
    public static Charset encoding(String name) {
        try {
            return Charset.forName(name.matches("(?i)cp-?949|euc-?kr") ? "MS949" : name);
        } catch (IllegalArgumentException unknown) {
            throw new Problem("sheets.unknown-encoding", name);
        }
    }
}
