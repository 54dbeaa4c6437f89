package alley.app.terminal;

import alley.app.text.Names;
import alley.app.text.TextWidth;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Lays out a table as lines of text, with numeric columns aligned to the right. */
public final class TextTable {
    private static final Pattern NUMBER = Pattern.compile("[-+–]?[0-9.]*[%½]?");

    private TextTable() {}

    /** Formats the rows, of which the first is the header. */
    public static List<String> lines(List<List<String>> rows, TerminalColours colours) {
        int columns = rows.get(0).size();
        String[] lines = new String[rows.size()];
        Arrays.fill(lines, "");
        for (int column = 0; column < columns; column++) {
            int at = column;
            List<String> cells = rows.stream().map(row -> row.get(at)).toList();
            int width = cells.stream().mapToInt(TextWidth::width).max().orElse(0);
            boolean numbers = cells.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
            for (int row = 0; row < rows.size() && width > 0; row++) {
                String cell = cells.get(row);
                lines[row] += (numbers ? TextWidth.right(cell, width) : TextWidth.left(cell, width)) + "  ";
            }
        }
        Arrays.setAll(lines, row -> Names.printable(lines[row].stripTrailing()));
        lines[0] = colours.bold(lines[0]);
        return List.of(lines);
    }
}
