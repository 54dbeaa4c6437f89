package alley.app.sheets.grid;

import alley.app.sheets.Hints;
import alley.app.sheets.Place;
import alley.app.text.Problem;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Finds the table in a user's file, whether that is delimited text, a workbook or JSON, and hands its rows on. */
public final class TableFile {
    static final int ROWS_ABOVE_HEADER = 50;

    /** Takes the rows of one kind of table. */
    public interface Table {
        /** How many of its columns these cells name, or 0 if they are not its header. */
        int columnsNamed(List<String> cells);

        /** Starts a table. It is called for each sheet, and for each object of a JSON file. */
        void header(Row header);

        void row(Row row);

        /** Whether a line shows that its file holds something other than a table, so that no header is looked for. */
        default boolean startsOtherText(String line) {
            return false;
        }

        /** Takes a file in which no header was found, or the lines above one. */
        default void other(Reader text, boolean isTitle) throws IOException {}

        /** Is told of a workbook's sheet that has something on it, but no table. */
        default void passed(Place sheet) {}
    }

    private TableFile() {}

    /** The first row that has several cells. */
    public static List<String> header(InputStream in) throws IOException {
        List<List<String>> headers = new ArrayList<>();
        read(Bounded.file(in), Hints.NONE, new Table() {
            @Override
            public int columnsNamed(List<String> cells) {
                return cells.size() > 1 ? cells.size() : 0;
            }

            @Override
            public void header(Row header) {
                headers.add(header.cells());
            }

            @Override
            public void row(Row row) {}
        });
        return headers.isEmpty() ? List.of() : headers.get(0);
    }

    public static void read(InputStream in, Hints hints, Table table) throws IOException {
        BufferedInputStream bytes = new BufferedInputStream(in);
        bytes.mark(4);
        // One read, so that a person typing games is not waited for.
        byte[] head = new byte[4];
        String start = HexFormat.of().formatHex(head, 0, Math.max(0, bytes.read(head)));
        bytes.reset();
        switch (start) {
            case "504b0304" -> Workbooks.read(bytes, hints, table);
            case "d0cf11e0" -> throw new Problem("sheets.old-workbook");
            default -> DelimitedText.read(new TextFile(bytes, hints.encoding()), table);
        }
    }
}
