package alley.app.sheets.layouts;

import alley.app.sheets.Entry;
import alley.app.sheets.Place;
import alley.app.sheets.grid.Lines;
import alley.app.sheets.grid.PlainTotals;
import alley.app.text.ErrorCode;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.ScoreLine;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads typed games and printed boards, a line at a time. */
final class TypedLines {
    private static final Pattern COMMENT = Pattern.compile("\\s#(\\s.*)?$");
    private static final Pattern NOTHING = Pattern.compile("[\\s\\p{Z},;\"]*+|\\s*+(\"?#|```).*+");

    private final Rules rules;
    private final Consumer<Entry> entries;
    private @Nullable PrintedBoard board;

    TypedLines(Rules rules, Consumer<Entry> entries) {
        this.rules = rules;
        this.entries = entries;
    }

    static Entry readLine(long number, String line, Rules rules) {
        try {
            ScoreLine read = ScoreLine.read(
                    rules, line.indexOf('#') < 0 ? line : COMMENT.matcher(line).replaceFirst(""));
            return new Entry.Scored(
                    Place.of(number),
                    name(read.name().orElse("")),
                    rules,
                    read.game().orElse(null),
                    read.total(),
                    read.date().isEmpty()
                            ? Entry.Facts.NONE
                            : Entry.Facts.dated(read.date().get()));
        } catch (Refusal | Problem cause) {
            return new Entry.Refused(number, cause);
        }
    }

    static String name(String typed) {
        return typed.isBlank() ? "" : Names.checked(typed);
    }

    void read(Lines lines, @Nullable PlainTotals plain) throws IOException {
        while (true) {
            String line;
            try {
                line = lines.next(board == null ? plain : null);
            } catch (Problem problem) {
                endBoard();
                entries.accept(new Entry.Refused(lines.number(), problem));
                if (problem.code() == ErrorCode.NOT_TEXT) {
                    return;
                }
                continue;
            }
            if (line == null) {
                endBoard();
                return;
            }
            take(lines.number(), line);
        }
    }

    private void take(long number, String line) {
        if (PrintedBoard.isHeader(line)) {
            endBoard();
            board = new PrintedBoard(line, rules, entries);
        } else if (!isNothing(line) && (board == null || !board.take(number, line))) {
            endBoard();
            entries.accept(readLine(number, line, rules));
        }
    }

    private static boolean isNothing(String line) {
        return (line.isEmpty() || !Character.isLetterOrDigit(line.charAt(0)))
                && NOTHING.matcher(line).matches();
    }

    private void endBoard() {
        if (board != null) {
            board.finish();
        }
    }
}
