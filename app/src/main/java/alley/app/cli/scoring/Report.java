package alley.app.cli.scoring;

import alley.app.cli.call.Console;
import alley.app.games.GameJson;
import alley.app.sheets.Cells;
import alley.app.sheets.grid.PlainTotals;
import alley.app.sheets.layouts.Entry;
import alley.app.terminal.Board;
import alley.app.terminal.Explanation;
import alley.app.text.Columns;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.bulk.MarkTable;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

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
            case JSON -> new Json(console, explain);
            case CSV -> new Csv(console);
        };
    }

    abstract void add(Entry entry);

    /** The quick way for games of which only the total is printed, if this report prints no more. */
    @Nullable
    PlainTotals plain(Rules rules) {
        return null;
    }

    void flush() {
        console.out().flush();
    }

    private static final class Totals extends Report {
        private static final int BATCH = 1 << 15;

        // A call to the writer for each game would take longer than scoring it.
        private final StringBuilder batch = new StringBuilder();

        Totals(Console console) {
            super(console);
        }

        @Override
        PlainTotals plain(Rules rules) {
            return new PlainTotals(new MarkTable(rules), this::add);
        }

        @Override
        void add(Entry entry) {
            if (entry instanceof Entry.Scored scored) {
                add(scored.total());
            } else {
                batch.append("error\n");
            }
        }

        private void add(int total) {
            if (batch.append(total).append('\n').length() > BATCH) {
                flush();
            }
        }

        @Override
        void flush() {
            console.out().append(batch);
            batch.setLength(0);
            super.flush();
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
            // Later names aren't known yet, so a longer one starts a wider board.
            int nameWidth = Math.max(Board.NAME_WIDTH, Columns.width(scored.name()));
            if (board == null || explain || nameWidth > board.nameWidth()) {
                board = new Board(nameWidth, console.ink());
                console.out().println(board.header());
            }
            Game game = scored.game();
            (game == null ? board.rows(scored.name(), scored.total()) : board.rows(scored.name(), game))
                    .forEach(console.out()::println);
            // Notes are comments, so that the output can be read back.
            if (explain && game != null) {
                Explanation.of(game, console.language())
                        .forEach(line -> console.out().println("# " + line));
            }
            if (!scored.isComplete()) {
                console.out().println("# " + console.language().text("score.unfinished", scored.total(), scored.max()));
            }
        }
    }

    private static final class Json extends Report {
        private final boolean explain;
        private final JsonGenerator json;

        Json(Console console, boolean explain) {
            super(console);
            this.explain = explain;
            this.json = console.json();
        }

        @Override
        void add(Entry entry) {
            json.writeStartObject().writeNumberProperty("line", entry.line());
            if (entry instanceof Entry.Scored scored) {
                write(scored);
            } else if (entry instanceof Entry.Refused refused) {
                json.writeObjectPropertyStart("error").writeStringProperty("code", Problem.codeOf(refused.cause()));
                json.writeStringProperty("message", console.language().explain(refused.cause()))
                        .writeEndObject();
            }
            json.writeEndObject().writeRaw('\n');
        }

        private void write(Entry.Scored scored) {
            json.writeStringProperty("name", scored.name().isEmpty() ? null : scored.name());
            Game game = scored.game();
            if (game == null) {
                GameJson.writeFields(json, scored.rules(), scored.total());
                return;
            }
            GameJson.writeFields(json, game);
            if (explain) {
                json.writeArrayPropertyStart("explain");
                Explanation.of(game, console.language()).forEach(json::writeString);
                json.writeEndArray();
            }
        }

        @Override
        void flush() {
            json.flush();
        }
    }

    private static final class Csv extends Report {
        private final CsvWriter csv;

        Csv(Console console) {
            super(console);
            csv = CsvWriter.builder()
                    .lineDelimiter(LineDelimiter.LF)
                    .bufferSize(0)
                    .build(console.out());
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
                        game == null ? "" : Cells.marks(game),
                        String.valueOf(scored.total()),
                        String.valueOf(scored.max()),
                        String.valueOf(scored.isComplete()),
                        "");
            } else if (entry instanceof Entry.Refused refused) {
                csv.writeRecord(
                        line,
                        "",
                        "",
                        "",
                        "",
                        "",
                        "",
                        Cells.guarded(Names.printable(console.language().explain(refused.cause()))));
            }
        }
    }
}
