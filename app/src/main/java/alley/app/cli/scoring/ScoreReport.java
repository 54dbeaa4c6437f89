package alley.app.cli.scoring;

import alley.app.cli.call.Console;
import alley.app.sheets.CellText;
import alley.app.sheets.ParsedLine;
import alley.app.sheets.grid.TotalsFastPath;
import alley.app.terminal.ScoreExplanation;
import alley.app.terminal.TextScoreSheet;
import alley.app.text.Names;
import alley.app.text.TextWidth;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.bulk.MarkTable;
import alley.scoresheet.codec.ExportFormat;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Prints games one by one, in one of the formats of {@code alley score}. */
abstract class ScoreReport {
    enum ScoreReportFormat {
        BOARD,
        TOTALS,
        JSON,
        CSV
    }

    final Console console;

    private ScoreReport(Console console) {
        this.console = console;
    }

    static ScoreReport of(ScoreReportFormat format, boolean explain, Console console) {
        return switch (format) {
            case BOARD -> new BoardReport(console, explain);
            case TOTALS -> new TotalsReport(console);
            case JSON -> new LinePerGameReport(console, new ScoreJsonWriter(console.language(), explain)::write);
            case CSV -> new CsvReport(console);
        };
    }

    abstract void add(ParsedLine parsed);

    /** Returns a fast scorer if this report prints only totals, and otherwise null. */
    @Nullable
    TotalsFastPath plain(Rules rules) {
        return null;
    }

    void flush() {
        console.out().flush();
    }

    /** A report with one line per game. Lines are batched, because a write takes longer than scoring a game. */
    private static class LinePerGameReport extends ScoreReport {
        private static final int BATCH = 1 << 14;
        final StringBuilder batch = new StringBuilder();
        private final BiConsumer<ParsedLine, StringBuilder> formatter;

        LinePerGameReport(Console console, BiConsumer<ParsedLine, StringBuilder> formatter) {
            super(console);
            this.formatter = formatter;
        }

        @Override
        void add(ParsedLine parsed) {
            formatter.accept(parsed, batch);
            endLine();
        }

        void endLine() {
            if (batch.append('\n').length() > BATCH) {
                writeBatch();
            }
        }

        private void writeBatch() {
            console.out().append(batch);
            batch.setLength(0);
        }

        @Override
        void flush() {
            writeBatch();
            super.flush();
        }
    }

    private static final class TotalsReport extends LinePerGameReport {
        TotalsReport(Console console) {
            super(console, TotalsReport::write);
        }

        private static void write(ParsedLine parsed, StringBuilder line) {
            if (parsed instanceof ParsedLine.ParsedGame scored) {
                line.append(scored.total());
            } else {
                line.append("error");
            }
        }

        @Override
        @Nullable
        TotalsFastPath plain(Rules rules) {
            return rules.hasLetterMarks() ? null : new TotalsFastPath(new MarkTable(rules), this::addTotal);
        }

        private void addTotal(int total) {
            batch.append(total);
            endLine();
        }
    }

    private static final class BoardReport extends ScoreReport {
        private final boolean explain;
        private @Nullable TextScoreSheet sheet;

        BoardReport(Console console, boolean explain) {
            super(console);
            this.explain = explain;
        }

        @Override
        void add(ParsedLine parsed) {
            if (!(parsed instanceof ParsedLine.ParsedGame scored)) {
                return;
            }
            // Later names are not known yet, so a longer name starts a new, wider board.
            int nameWidth = Math.max(TextScoreSheet.NAME_WIDTH, TextWidth.width(scored.name()));
            if (sheet == null || explain || nameWidth > sheet.nameWidth()) {
                sheet = new TextScoreSheet(nameWidth, console.colours());
                console.println(sheet.header());
            }
            Game game = scored.game();
            (game == null ? sheet.rows(scored.name(), scored.total()) : sheet.rows(scored.name(), game))
                    .forEach(console::println);
            // Notes start with #, so that the output can be read back as input.
            if (explain && game != null) {
                ScoreExplanation.of(game, console.language()).forEach(line -> console.println("# " + line));
            }
            if (!scored.isComplete()) {
                console.println("# " + console.language().text("score.unfinished", scored.total(), scored.max()));
            }
        }
    }

    private static final class CsvReport extends ScoreReport {
        private final CsvWriter csv;

        CsvReport(Console console) {
            super(console);
            csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(console.out());
            csv.writeRecord("line", "name", "rules", "marks", "total", "max", "complete", "error");
        }

        @Override
        void add(ParsedLine parsed) {
            String line = String.valueOf(parsed.line());
            if (parsed instanceof ParsedLine.ParsedGame scored) {
                Game game = scored.game();
                csv.writeRecord(
                        line,
                        CellText.guarded(scored.name()),
                        scored.rules().name(),
                        game == null ? "" : ExportFormat.marks(game),
                        String.valueOf(scored.total()),
                        String.valueOf(scored.max()),
                        String.valueOf(scored.isComplete()),
                        "");
            } else if (parsed instanceof ParsedLine.RefusedLine refused) {
                String error = Names.printable(console.language().explain(refused.cause()));
                csv.writeRecord(line, "", "", "", "", "", "", CellText.guarded(error));
            }
        }

        @Override
        void flush() {
            try {
                csv.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
