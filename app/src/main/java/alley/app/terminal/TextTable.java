package alley.app.terminal;

import alley.app.text.Names;
import alley.app.text.TextWidth;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Lays out a table as lines of text, with numeric columns aligned to the right. */
public final class TextTable {
    private static final Pattern NUMBER = Pattern.compile("[-+–]?[0-9.]*[%½]?");

    private TextTable() {}

    /** Formats the rows, of which the first is the header. */
    public static List<String> lines(List<List<String>> rows, TerminalColours ink) {
        int columns = rows.get(0).size();
        List<StringBuilder> lines =
                rows.stream().map(row -> new StringBuilder()).toList();
        for (int column = 0; column < columns; column++) {
            int at = column;
            int width = rows.stream()
                    .mapToInt(row -> TextWidth.width(row.get(at)))
                    .max()
                    .orElse(0);
            boolean numbers = rows.stream()
                    .skip(1)
                    .allMatch(row -> NUMBER.matcher(row.get(at)).matches());
            for (int row = 0; row < rows.size() && width > 0; row++) {
                String cell = rows.get(row).get(at);
                lines.get(row)
                        .append(numbers ? TextWidth.right(cell, width) : TextWidth.left(cell, width))
                        .append("  ");
            }
        }
        return IntStream.range(0, lines.size())
                .mapToObj(row -> {
                    String line = Names.printable(lines.get(row).toString().stripTrailing());
                    return row == 0 ? ink.bold(line) : line;
                })
                .toList();
    }
}
