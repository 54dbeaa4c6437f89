package alley.app.sheets.grid;

import static java.util.Objects.requireNonNull;

import alley.app.sheets.Cells;
import alley.app.sheets.Place;
import alley.app.text.Problem;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A table in text, parted by whichever separator makes a header of one of its first lines. */
final class DelimitedText {
    private static final int HEAD = 1 << 16;
    private static final Pattern JSON = Pattern.compile("\\s*+(\\[\\s*+)?\\{\\s*+\"|\\s*+\\[\\s*+]\\s*+$");

    private record Header(int line, char separator, int named) {}

    private DelimitedText() {}

    static void read(TextFile file, TableFile.Table table) throws IOException {
        BufferedReader text = new BufferedReader(file, HEAD);
        char[] chars = new char[HEAD];
        text.mark(HEAD);
        String head = new String(chars, 0, Math.max(0, text.read(chars)));
        text.reset();
        if (head.startsWith("\uFEFF")) {
            head = head.substring((int) text.skip(1));
        }
        List<String> lines = head.lines().limit(TableFile.ROWS_ABOVE_HEADER).toList();
        Header header = find(lines, table);
        if (JSON.matcher(head).lookingAt()) {
            JsonRows.read(text, table);
        } else if (header == null) {
            table.other(text, false);
        } else {
            for (int line = 0; line < header.line(); line++) {
                text.readLine();
            }
            table.other(new StringReader(String.join("\n", lines.subList(0, header.line()))), true);
            rows(text, header, table);
        }
    }

    /** A single word such as Score may be a title, so it is the header only if no line names more. */
    private static @Nullable Header find(List<String> lines, TableFile.Table table) {
        Header best = null;
        for (int line = 0; line < lines.size() && (best == null || best.named() < 2); line++) {
            String text = lines.get(line);
            if (table.startsOtherText(text)) {
                return null;
            }
            for (char separator : ";\t,".toCharArray()) {
                if (text.length() <= Lines.LONGEST
                        && text.chars().anyMatch(c -> c != 'X' && Character.isLetter(c))
                        && (text.indexOf(separator) >= 0 || separator == ',')) {
                    int named = columnsNamed(text, separator, table);
                    best = named > (best == null ? 0 : best.named()) ? new Header(line, separator, named) : best;
                }
            }
        }
        return best;
    }

    private static int columnsNamed(String line, char separator, TableFile.Table table) {
        try {
            return table.columnsNamed(cells(parser(separator).ofSingleCsvRecord(line)));
        } catch (CsvParseException notThisSeparator) {
            return 0;
        }
    }

    private static CsvReader.CsvReaderBuilder parser(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(HEAD);
    }

    private static List<String> cells(CsvRecord record) {
        return record.getFields().stream()
                .map(field -> Cells.unguarded(Cells.tidy(field)))
                .toList();
    }

    private static void rows(Reader text, Header header, TableFile.Table table) throws IOException {
        long line = header.line();
        int width = -1;
        try {
            for (CsvRecord record : parser(header.separator()).ofCsvRecord(text)) {
                line = header.line() + record.getStartingLineNumber();
                Row row = new Row(Place.of(line), cells(record));
                if (width < 0) {
                    width = record.getFieldCount();
                    table.header(row);
                } else if (holdsRows(record, header.separator(), width)) {
                    throw new Problem("sheets.open-quote", line);
                } else if (!row.isEmpty() && !row.at(0).startsWith("```")) {
                    table.row(row);
                }
            }
        } catch (CsvParseException tooLong) {
            throw tooLong.getCause() instanceof Problem problem ? problem : new Problem("sheets.long-row", line + 1);
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** A quote that is never closed makes one cell of the rows after it. */
    private static boolean holdsRows(CsvRecord record, char separator, int width) {
        return record.getFields().stream()
                .filter(field -> field.indexOf('\n') >= 0 || field.indexOf('\r') >= 0)
                .flatMap(field -> field.lines().skip(1))
                .anyMatch(line -> line.chars().filter(c -> c == separator).count() >= Math.min(width - 1, 12));
    }
}
