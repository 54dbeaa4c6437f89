package alley.app.web.http;

import alley.app.sheets.Cells;
import alley.app.sheets.Picks;
import alley.app.sheets.grid.Glimpse;
import alley.app.sheets.grid.Header;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.grid.Row;
import alley.app.text.Message;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The first rows of an uploaded spreadsheet, with a guessed meaning for each column that the host can change.
 *
 * @param signature the signature of the header row that is shown
 */
public record PickerView(
        String file,
        String signature,
        boolean needsLook,
        List<Option> headerRows,
        List<Pick> columns,
        List<Line> lines) {
    private static final int MOST_COLUMNS = 200;
    private static final int ROWS_SHOWN = 5;

    public record Option(String value, Message label, boolean isChosen) {}

    public record Pick(String id, String letter, boolean isRead, List<Option> options) {}

    public record Line(long number, boolean isHeader, List<String> cells) {}

    /** Returns a picker for each spreadsheet. A file of typed games has no columns, and gets no picker. */
    public static List<PickerView> of(Remarks remarks, Map<String, Message> offered) {
        return remarks.glimpses().stream()
                .filter(sheet -> sheet.isRead() || sheet.isChosen() || sheet.isGrid())
                .map(sheet -> of(sheet, offered))
                .toList();
    }

    private static PickerView of(Glimpse sheet, Map<String, Message> offered) {
        Header header = sheet.header();
        int width = Math.min(MOST_COLUMNS, header.width());
        List<Line> lines = new ArrayList<>();
        for (Row row : sheet.top()) {
            long line = row.place().line();
            if (line >= header.row().place().line() && lines.size() <= ROWS_SHOWN) {
                List<String> cells = IntStream.range(0, width)
                        .mapToObj(at -> Cells.shortened(row.at(at)))
                        .toList();
                lines.add(new Line(line, line == header.row().place().line(), cells));
            }
        }
        return new PickerView(
                sheet.file(),
                header.signature(),
                !sheet.isRead() || sheet.isChosen(),
                headerRows(sheet),
                IntStream.range(0, width)
                        .mapToObj(at -> pick(sheet, at, offered))
                        .toList(),
                lines);
    }

    private static List<Option> headerRows(Glimpse sheet) {
        List<Option> options = new ArrayList<>();
        if (!sheet.isChosen()) {
            options.add(new Option("", Message.of("columns.guess", words(sheet.header())), true));
        }
        Set<String> listed = new HashSet<>();
        for (Header header : sheet.choices()) {
            if (listed.add(header.signature())) {
                options.add(new Option(
                        header.signature(),
                        words(header),
                        sheet.isChosen()
                                && header.signature().equals(sheet.header().signature())));
            }
        }
        return options;
    }

    private static Message words(Header header) {
        String cells = header.row().cells().stream()
                .filter(cell -> !cell.isEmpty())
                .limit(10)
                .collect(Collectors.joining(", "));
        return header.isMissing()
                ? Message.of("columns.no-header")
                : Message.of("columns.row", header.row().place().line(), Cells.shortened(cells));
    }

    private static Pick pick(Glimpse sheet, int column, Map<String, Message> offered) {
        String picked = sheet.header().picked().getOrDefault(column, "");
        String place = sheet.header().signature() + " " + column + " ";
        Message guess = picked.isEmpty()
                ? sheet.meanings().getOrDefault(column, Message.of("columns.ignore"))
                : Message.of("import.work-it-out");
        List<Option> options = new ArrayList<>(List.of(new Option("", guess, picked.isEmpty())));
        Map<String, Message> all = new LinkedHashMap<>(offered);
        all.put(Picks.IGNORE, Message.of("columns.ignore"));
        if (!picked.isEmpty()) {
            all.putIfAbsent(picked, Message.plain(picked));
        }
        all.forEach((heading, words) -> {
            if (!words.equals(guess)) {
                options.add(new Option(place + heading, words, heading.equals(picked)));
            }
        });
        return new Pick(
                "pick-" + sheet.header().signature() + "-" + column,
                Cells.letter(column),
                sheet.meanings().containsKey(column),
                options);
    }

    /** Reads the host's choices from a form's pickers. Choosing another header row drops the old row's choices. */
    static Picks picks(Context ctx) {
        Map<String, Map<Integer, String>> picked = new HashMap<>();
        for (String pick : ctx.formParams("pick")) {
            String[] parts = pick.split(" ", 3);
            if (parts.length == 3) {
                picked.computeIfAbsent(parts[0], signature -> new HashMap<>())
                        .put(Fields.parse("pick", parts[1]), parts[2]);
            }
        }
        Map<String, Map<Integer, String>> asked = new HashMap<>();
        for (List<String> sheet : Fields.rows(ctx, "header", "shown-header")) {
            String signature = sheet.get(0).isEmpty() ? sheet.get(1) : sheet.get(0);
            if (!sheet.get(0).isEmpty() || picked.containsKey(signature)) {
                asked.put(signature, picked.getOrDefault(signature, Map.of()));
            }
        }
        return new Picks(Picks.FIND, Map.of(), asked, Map.of());
    }
}
