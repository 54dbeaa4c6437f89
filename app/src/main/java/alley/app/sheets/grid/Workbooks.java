package alley.app.sheets.grid;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import alley.app.sheets.Cells;
import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.text.Names;
import alley.app.text.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The tables on the visible sheets of an xlsx file. */
final class Workbooks {
    private static final int MOST_UNPACKED_MB = 256;
    // The reader keeps every part but the sheets in memory, and one row of those.
    private static final int MOST_HELD_MB = 16;
    private static final int LONGEST_ROW_MB = 1;
    private static final int MOST_COLUMNS = 16_384;
    private static final Pattern NOT_A_CODE = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
    private static final Pattern DATE_CODE = Pattern.compile("(?i)[dy]|mmm");

    private final TableFile.Table table;
    private final StringBuilder typed = new StringBuilder();
    private final Map<String, Boolean> dateFormats = new HashMap<>();

    private Workbooks(TableFile.Table table) {
        this.table = table;
    }

    static void read(InputStream in, Hints hints, TableFile.Table table) throws IOException {
        Path copy = Files.createTempFile("alley", ".xlsx");
        copy.toFile().deleteOnExit();
        try {
            Files.copy(Bounded.file(in), copy, StandardCopyOption.REPLACE_EXISTING);
            checkSize(copy);
            try (ReadableWorkbook book = open(copy)) {
                new Workbooks(table).read(book, hints.sheet());
            }
        } catch (ZipException | java.io.EOFException damaged) {
            throw new Problem("sheets.bad-workbook");
        } catch (IOException e) {
            if (Problem.isDiskFull(e)) {
                throw Problem.ofFile(copy, e);
            }
            throw e;
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** A zip may lie about its sizes, so they are measured too. */
    private static void checkSize(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            long unpacked = 0;
            long held = 0;
            byte[] buffer = new byte[1 << 16];
            for (ZipEntry entry : Collections.list(zip.entries())) {
                boolean sheet = entry.getName().contains("worksheets/");
                long inRow = 0;
                try (InputStream part = zip.getInputStream(entry)) {
                    for (int count = 0; count >= 0; count = part.read(buffer)) {
                        unpacked += count;
                        held += !sheet && entry.getName().matches("(?i).*(strings|styles|workbook|types).*")
                                ? count
                                : 0;
                        inRow = new String(buffer, 0, count, StandardCharsets.ISO_8859_1).contains("row>")
                                ? 0
                                : inRow + count;
                        if (Math.max(unpacked, entry.getSize()) >> 20 >= MOST_UNPACKED_MB
                                || held >> 20 >= MOST_HELD_MB
                                || (sheet && inRow >> 20 >= LONGEST_ROW_MB && entry.getSize() >> 20 >= MOST_HELD_MB)) {
                            throw new Problem("sheets.large-workbook", MOST_UNPACKED_MB, MOST_HELD_MB);
                        }
                    }
                }
            }
        }
    }

    private static ReadableWorkbook open(Path file) {
        return parsed(() -> new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true)));
    }

    /** The reader fails in many ways on a file that is no workbook. */
    private static <T> T parsed(Callable<T> reading) {
        try {
            return reading.call();
        } catch (Exception damaged) {
            throw new Problem("sheets.bad-workbook");
        }
    }

    private void read(ReadableWorkbook book, String only) throws IOException {
        if (book.getSheets().anyMatch(sheet -> sheet.getName() == null)) {
            throw new Problem("sheets.bad-workbook");
        }
        List<Sheet> sheets = book.getSheets()
                .filter(sheet -> only.isEmpty()
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : Names.key(sheet.getName()).equals(Names.key(only)))
                .toList();
        if (sheets.isEmpty()) {
            throw new Problem(
                    "sheets.no-such-sheet",
                    only,
                    book.getSheets().map(Sheet::getName).collect(joining(", ")));
        }
        // Lightning Bowl's other sheets only sum this one up.
        sheets = sheets.get(0).getName().equals("Game History") ? sheets.subList(0, 1) : sheets;
        List<Place> others = new ArrayList<>();
        boolean found = false;
        for (Sheet sheet : sheets) {
            try (Stream<org.dhatim.fastexcel.reader.Row> rows = parsed(sheet::openStream)) {
                found |= read(sheet.getName(), rows.iterator(), others);
            }
        }
        if (!found) {
            table.other(new StringReader(typed.toString()), false);
        }
        others.stream().skip(found ? 0 : 1).forEach(table::passed);
    }

    private boolean read(String sheet, Iterator<org.dhatim.fastexcel.reader.Row> rows, List<Place> others) {
        List<Row> top = new ArrayList<>();
        Row row = next(sheet, rows);
        for (; row != null && top.size() < TableFile.ROWS_ABOVE_HEADER; row = next(sheet, rows)) {
            top.add(row);
        }
        Row header = Collections.max(
                top.isEmpty() ? List.of(new Row(Place.of(0), List.of())) : top,
                comparingInt(each -> Math.min(2, table.columnsNamed(each.cells()))));
        boolean found = table.columnsNamed(header.cells()) > 0;
        if (found) {
            table.header(header);
        } else if (!top.isEmpty()) {
            others.add(new Place(sheet, header.place().line()));
        }
        if (found || others.size() == 1) {
            long[] line = {1};
            Consumer<Row> take = found
                    ? table::row
                    : each -> {
                        typed.append("\n".repeat((int) Math.max(
                                        0, Math.min(1 << 20, each.place().line() - line[0]))))
                                .append(String.join("\t", each.cells()).strip());
                        line[0] = each.place().line();
                    };
            top.stream().skip(found ? top.indexOf(header) + 1 : 0).forEach(take);
            for (; row != null; row = next(sheet, rows)) {
                take.accept(row);
                if (typed.length() >> 20 >= MOST_HELD_MB) {
                    throw new Problem("sheets.large-workbook", MOST_UNPACKED_MB, MOST_HELD_MB);
                }
            }
        }
        return found;
    }

    /** The next row that has something in it. */
    private @Nullable Row next(String sheet, Iterator<org.dhatim.fastexcel.reader.Row> rows) {
        while (parsed(rows::hasNext)) {
            Row row = parsed(() -> {
                org.dhatim.fastexcel.reader.Row read = rows.next();
                if (read.getCellCount() > MOST_COLUMNS) {
                    throw new IOException("wider than any spreadsheet");
                }
                return new Row(
                        new Place(sheet, read.getRowNum()),
                        read.stream().map(this::text).toList());
            });
            if (!row.isEmpty()) {
                return row;
            }
        }
        return null;
    }

    private String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            // A formula that was never worked out has no value, and must not pass for an empty cell.
            return cell.getValue() == null && cell.getFormula() != null
                    ? "=" + cell.getFormula()
                    : Cells.tidy(requireNonNullElse(cell.getValue(), requireNonNullElse(cell.getRawValue(), ""))
                            .toString());
        }
        if (Math.abs(number.scale()) > 30) {
            return number.toString();
        }
        return isDate(cell) && number.compareTo(BigDecimal.valueOf(1000)) > 0
                ? cell.asDate().toLocalDate().toString()
                : number.round(new java.math.MathContext(14))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** The numbers are those of the built-in date formats, the East Asian ones included. */
    private boolean isDate(Cell cell) {
        int id = requireNonNullElse(cell.getDataFormatId(), 0);
        return (id >= 14 && id <= 17)
                || id == 22
                || (id >= 27 && id <= 36)
                || (id >= 50 && id <= 58)
                || dateFormats.computeIfAbsent(
                        requireNonNullElse(cell.getDataFormatString(), ""),
                        format -> DATE_CODE
                                .matcher(NOT_A_CODE.matcher(format).replaceAll(""))
                                .find());
    }
}
