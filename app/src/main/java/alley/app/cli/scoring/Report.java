package alley.app.cli.scoring;

import alley.app.cli.call.Console;
import alley.app.sheets.Cells;
import alley.app.sheets.Entry;
import alley.app.sheets.grid.PlainTotals;
import alley.app.terminal.Board;
import alley.app.terminal.Explanation;
import alley.app.text.Columns;
import alley.app.text.Names;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.bulk.MarkTable;
import alley.scoresheet.codec.Export;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Prints games one by one, in one of the formats of {@code alley score}. */
abstract class Report {
    enum Format {
        BOARD,
        TOTALS,
        JSON,
        CSV
    }

    final Console console;

    private Report(Console console) {
        this.console = console;
    }

    static Report of(Format format, boolean explain, Console console) {
        return switch (format) {
            case BOARD -> new Boards(console, explain);
            case TOTALS -> new Totals(console);
            case JSON -> new InLines(console, new JsonLines(console.language(), explain)::write);
            case CSV -> new Csv(console);
        };
    }

    abstract void add(Entry entry);

    /** Returns a fast scorer if this report prints only totals, and otherwise null. */
    @Nullable
    PlainTotals plain(Rules rules) {
        return null;
    }

    void flush() {
        console.out().flush();
    }

    /** A report with one line per game. Lines are batched, because a write takes longer than scoring a game. */
    private static class InLines extends Report {
        private static final int BATCH = 1 << 14;
        final StringBuilder batch = new StringBuilder();
        private final BiConsumer<Entry, StringBuilder> formatter;

        InLines(Console console, BiConsumer<Entry, StringBuilder> formatter) {
            super(console);
            this.formatter = formatter;
        }

        @Override
        void add(Entry entry) {
            formatter.accept(entry, batch);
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

    private static final class Totals extends InLines {
        Totals(Console console) {
            super(console, Totals::write);
        }

        private static void write(Entry entry, StringBuilder line) {
            if (entry instanceof Entry.Scored scored) {
                line.append(scored.total());
            } else {
                line.append("error");
            }
        }

        @Override
        @Nullable
        PlainTotals plain(Rules rules) {
            return rules.hasLetterMarks() ? null : new PlainTotals(new MarkTable(rules), this::addTotal);
        }

        private void addTotal(int total) {
            batch.append(total);
            endLine();
        }
    }

    private static final class Boards extends Report {
        private final boolean explain;
        private @Nullable Board board;

        Boards(Console console, boolean explain) {
            super(console);
            this.explain = explain;
        }

        @Override
        void add(Entry entry) {
            if (!(entry instanceof Entry.Scored scored)) {
                return;
            }
            // Later names are not known yet, so a longer name starts a new, wider board.
            int nameWidth = Math.max(Board.NAME_WIDTH, Columns.width(scored.name()));
            if (board == null || explain || nameWidth > board.nameWidth()) {
                board = new Board(nameWidth, console.ink());
                console.out().println(board.header());
            }
            Game game = scored.game();
            (game == null ? board.rows(scored.name(), scored.total()) : board.rows(scored.name(), game))
                    .forEach(console.out()::println);
            // Notes start with #, so that the output can be read back as input.
            if (explain && game != null) {
                Explanation.of(game, console.language())
                        .forEach(line -> console.out().println("# " + line));
            }
            if (!scored.isComplete()) {
                console.out().println("# " + console.language().text("score.unfinished", scored.total(), scored.max()));
            }
        }
    }

    private static final class Csv extends Report {
        private final CsvWriter csv;

        Csv(Console console) {
            super(console);
            csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(console.out());
            csv.writeRecord("line", "name", "rules", "marks", "total", "max", "complete", "error");
        }

        @Override
        void add(Entry entry) {
            String line = String.valueOf(entry.line());
            if (entry instanceof Entry.Scored scored) {
                Game game = scored.game();
                csv.writeRecord(
                        line,
                        Cells.guarded(scored.name()),
                        scored.rules().name(),
                        game == null ? "" : Export.marks(game),
                        String.valueOf(scored.total()),
                        String.valueOf(scored.max()),
                        String.valueOf(scored.isComplete()),
                        "");
            } else if (entry instanceof Entry.Refused refused) {
                String error = Names.printable(console.language().explain(refused.cause()));
                csv.writeRecord(line, "", "", "", "", "", "", Cells.guarded(error));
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
