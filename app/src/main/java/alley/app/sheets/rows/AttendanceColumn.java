package alley.app.sheets.rows;

import alley.app.sheets.CellText;
import alley.app.sheets.grid.TableRow;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a column that marks bowlers as present or absent. */
public final class AttendanceColumn {
    private static final Pattern YES = Pattern.compile("true|yes|y|1|1\\.0|s[ií]|verdadero|예|네|[o○◯ㅇ●v✓✔√☑]");
    private static final Pattern NO = Pattern.compile("false|no|n|0|0\\.0|falso|아니[오요]|[-–☐]");
    private static final Pattern CAME = Pattern.compile("present|presente|p|late|출석|참석|참가|지각");
    private static final Pattern AWAY = Pattern.compile("absent|ausente|a|blind|ciego|결석|불참");
    private static final Pattern CROSS = Pattern.compile("[x×✗✘]");
    private static final Pattern RING = Pattern.compile("[o○◯ㅇ]");

    private final int column;
    private final String heading;
    private final boolean ticksAbsence;
    private final boolean crossIsNo;
    private final boolean isInUse;

    public AttendanceColumn(GameColumns columns) {
        ticksAbsence = !columns.has(ColumnType.PRESENT);
        column = columns.index(ticksAbsence ? ColumnType.ABSENT : ColumnType.PRESENT, 0, 0);
        heading = columns.header().label(column);
        List<String> sample = columns.header().sample(column);
        // An X means "no" in a column that also has circles, as in Korea. Otherwise an X is a tick.
        crossIsNo = sample.stream().anyMatch(cell -> is(RING, cell)) || (!ticksAbsence && heading.matches(".*[가-힣].*"));
        isInUse = sample.stream().anyMatch(cell -> is(YES, cell) || is(CAME, cell) || (is(CROSS, cell) && !crossIsNo));
    }

    /** Whether at least half of the sampled cells are attendance marks, and no cell is a count above 1. */
    static boolean looksLikeAttendance(List<String> sample) {
        long said = sample.stream()
                .filter(cell -> Stream.of(YES, NO, CAME, AWAY, CROSS).anyMatch(word -> is(word, cell)))
                .count();
        return said * 2 >= sample.size()
                && sample.stream().noneMatch(cell -> CellText.number(cell).orElse(0) > 1);
    }

    private static boolean is(Pattern word, String cell) {
        return word.matcher(Names.key(cell)).matches();
    }

    public void addMeaning(Map<Integer, Message> meanings) {
        if (column >= 0) {
            meanings.put(column, Message.of(ticksAbsence ? "columns.absent" : "columns.present"));
        }
    }

    public boolean isAbsent(TableRow row) {
        String cell = row.at(column);
        if (cell.isEmpty()) {
            return !ticksAbsence && isInUse;
        }
        if (is(CAME, cell) || is(AWAY, cell)) {
            return is(AWAY, cell);
        }
        if (is(YES, cell) || (is(CROSS, cell) && !crossIsNo)) {
            return ticksAbsence;
        }
        if (is(NO, cell) || is(CROSS, cell)) {
            return !ticksAbsence;
        }
        throw new Problem(ErrorCode.NOT_YES_OR_NO, "sheets.not-yes-or-no", heading, CellText.shortened(cell));
    }
}
