package alley.app.sheets.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import alley.app.sheets.Cells;
import alley.app.sheets.Picks;
import alley.app.sheets.Place;
import alley.app.text.Names;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * The row that says what a table's columns are, with its surroundings.
 *
 * @param row all blank, at line 0, in a sheet that has no header
 * @param picked the headings that the user has given to columns, in place of their own
 * @param above the titles over it
 * @param below the first rows of its table, by which a layout can tell what a column holds
 */
public record Header(Row row, Map<Integer, String> picked, List<Row> above, List<Row> below) {
    public static Header of(Row row) {
        return new Header(row, Map.of(), List.of(), List.of());
    }

    static Header none(List<Row> rows) {
        int width = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        return new Header(
                new Row(new Place(rows.get(0).place().sheet(), 0), Collections.nCopies(width, "")),
                Map.of(),
                List.of(),
                rows);
    }

    /** A header with what the user has said of it. */
    public Header with(Picks picks) {
        Map<Integer, String> all = new HashMap<>();
        if (!picks.asked().isEmpty() || !picks.remembered().isEmpty()) {
            String signature = signature();
            all.putAll(picks.asked().getOrDefault(signature, picks.remembered().getOrDefault(signature, Map.of())));
        }
        picks.byHeading().forEach((heading, word) -> column(heading).ifPresent(column -> all.put(column, word)));
        return new Header(row, all, above, below);
    }

    /** The column with this heading, or else this letter. */
    public OptionalInt column(String heading) {
        OptionalInt headed = IntStream.range(0, width())
                .filter(column -> Names.key(row.at(column)).equals(Names.key(heading)))
                .findFirst();
        return headed.isPresent()
                ? headed
                : IntStream.range(0, width())
                        .filter(column -> Cells.letter(column).equalsIgnoreCase(heading))
                        .findFirst();
    }

    /** What the sheets with this header have in common. One that has none goes by its first row. */
    public String signature() {
        String cells =
                String.join("\t", (isMissing() ? below.get(0) : row).cells()).stripTrailing();
        return (isMissing() ? "none-" : "")
                + java.util.UUID.nameUUIDFromBytes(
                        Names.key(cells.replace('\t', '|')).getBytes(UTF_8));
    }

    public boolean isMissing() {
        return row.place().line() == 0;
    }

    /** A workbook leaves out the empty cells at a row's end, so the rows below it may be wider. */
    public int width() {
        int width = row.cells().size();
        for (Row under : row.place().sheet().isEmpty() ? List.<Row>of() : below) {
            width = Math.max(width, under.cells().size());
        }
        return width;
    }

    /** A column's heading as Alley is to take it. */
    public String word(int column) {
        return picked.getOrDefault(column, row.at(column));
    }

    public List<String> words() {
        return picked.isEmpty()
                ? row.cells()
                : IntStream.range(0, width()).mapToObj(this::word).toList();
    }

    /** What to call a column in a message. */
    public String label(int column) {
        return row.at(column).isEmpty() ? Cells.letter(Math.max(0, column)) : row.at(column);
    }

    /** What a column holds in the first rows. */
    public List<String> sample(int column) {
        return below.stream()
                .map(under -> under.at(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
