package alley.app.sheets.layouts;

import alley.app.sheets.FilePosition;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.BoundedLineReader;
import alley.app.sheets.grid.TotalsFastPath;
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
final class TypedGameReader {
    private static final Pattern COMMENT = Pattern.compile("\\s#(\\s.*)?$");
    private static final Pattern NOTHING = Pattern.compile("[\\s\\p{Z},;\"]*+|\\s*+(\"?#|```).*+");

    private final Rules rules;
    private final Consumer<ParsedLine> entries;
    private @Nullable PrintedBoard board;

    TypedGameReader(Rules rules, Consumer<ParsedLine> entries) {
        this.rules = rules;
        this.entries = entries;
    }

    static ParsedLine readLine(long number, String line, Rules rules) {
        try {
            ScoreLine read = ScoreLine.read(
                    rules, line.indexOf('#') < 0 ? line : COMMENT.matcher(line).replaceFirst(""));
            return new ParsedLine.ParsedGame(
                    FilePosition.of(number),
                    name(read.name().orElse("")),
                    rules,
                    read.game().orElse(null),
                    read.total(),
                    read.date().isEmpty()
                            ? ParsedLine.GameMetadata.NONE
                            : ParsedLine.GameMetadata.dated(read.date().get()));
        } catch (Refusal | Problem cause) {
            return new ParsedLine.RefusedLine(number, cause);
        }
    }

    static String name(String typed) {
        return typed.isBlank() ? "" : Names.checked(typed);
    }

    void read(BoundedLineReader lines, @Nullable TotalsFastPath plain) throws IOException {
        while (true) {
            String line;
            try {
                line = lines.next(board == null ? plain : null);
            } catch (Problem problem) {
                endBoard();
                entries.accept(new ParsedLine.RefusedLine(lines.number(), problem));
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
