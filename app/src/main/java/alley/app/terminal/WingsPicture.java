package alley.app.terminal;

import static java.util.stream.Collectors.joining;

import alley.app.arcade.Arcade;
import alley.app.arcade.Levels;
import alley.app.text.Language;
import alley.app.text.TextWidth;
import alley.wings.Eagle;
import alley.wings.Flier;
import alley.wings.Level;
import alley.wings.Outcome;
import alley.wings.Result;
import alley.wings.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Draws Wings Quest as rows of text for a terminal window of the given size. */
record WingsPicture(int columns, int rows, TerminalColours colours, Language language) {
    private static final int LEAST_COLUMNS = 80;
    private static final int MENU_ROWS = 22;
    private static final int ROWS_AROUND = 4;
    private static final int WIDE_TILE = 3;

    boolean fits(Level level) {
        return columns >= LEAST_COLUMNS && rows >= level.height() + ROWS_AROUND;
    }

    private List<String> tooSmall(int leastRows) {
        return TextWidth.wrap(
                language.text("wings.small-window", LEAST_COLUMNS, leastRows, columns, rows),
                Math.max(10, columns - 1));
    }

    List<String> menu(int chosen, String player, Map<Integer, Integer> best, List<Arcade.Win> highScores) {
        if (columns < LEAST_COLUMNS || rows < MENU_ROWS) {
            return tooSmall(MENU_ROWS);
        }
        List<String> lines = new ArrayList<>(List.of(colours.bold(language.text("wings.title")) + " - " + player));
        lines.add(bird("\\v/", false) + " " + language.text("wings.rule.seeds"));
        lines.add(eagle('E', "\\E/") + " " + language.text("wings.rule.eagles"));
        lines.add(powerUp(" o ") + " " + language.text("wings.rule.power"));
        lines.add("    " + legend());
        lines.add("");
        lines.add(colours.faint(TextWidth.left("", 24) + TextWidth.right(language.text("wings.best"), 10) + "      "
                + language.text("wings.high-scores")));
        for (int level = 1; level <= Levels.COUNT; level++) {
            String line = (level == chosen ? ">" : " ") + (level < 10 ? "  " : " ") + Levels.title(level, language);
            line = TextWidth.left(line, 26)
                    + TextWidth.right(best.containsKey(level) ? String.valueOf(best.get(level)) : "", 8);
            Arcade.Win win = level <= highScores.size() ? highScores.get(level - 1) : null;
            String highScore = win == null
                    ? ""
                    : "      " + TextWidth.left(win.player(), 20) + TextWidth.right(String.valueOf(win.score()), 7);
            lines.add((level == chosen ? colours.highlight(line) : line) + highScore);
        }
        lines.add("");
        lines.add(colours.faint(language.text("wings.menu-keys")));
        return lines;
    }

    private String legend() {
        return Arrays.stream(Eagle.Kind.values())
                .map(kind -> eagle(kind.letter(), String.valueOf(kind.letter())) + " "
                        + language.text("wings.eagle." + kind.letter()))
                .collect(joining("   "));
    }

    List<String> game(World world, String title, String message) {
        if (!fits(world.level())) {
            return tooSmall(world.level().height() + ROWS_AROUND);
        }
        Result result = world.result();
        int seconds = (world.powerTicks() + World.TICKS_A_SECOND - 1) / World.TICKS_A_SECOND;
        String eagles = world.areEaglesHunting() ? "wings.hunting" : "wings.circling";
        String power = world.isPowered() ? language.text("wings.safe-for", seconds) : language.text(eagles);
        String seeds = result.seeds() + "/" + world.level().seeds();
        List<String> lines = new ArrayList<>();
        lines.add(colours.bold(TextWidth.left(title, 22))
                + TextWidth.left(language.text("wings.score") + " " + result.score(), 14)
                + TextWidth.left(language.text("wings.seeds") + " " + seeds, 17)
                + (world.isPowerFading() ? colours.warning(power + " !") : power));
        lines.addAll(field(world));
        String banner = TextWidth.left(" " + message, columns - 1).stripTrailing() + " ";
        lines.add(message.isEmpty() ? legend() : colours.highlight(banner));
        lines.add(colours.faint(language.text("wings.short-rules")));
        lines.add(colours.faint(language.text("wings.game-keys")));
        return lines;
    }

    private List<String> field(World world) {
        Level level = world.level();
        int size = level.width() * WIDE_TILE < columns ? WIDE_TILE : 1;
        String[][] cells = new String[level.height()][level.width() * size];
        for (int row = 0; row < cells.length; row++) {
            for (int at = 0; at < cells[row].length; at++) {
                cells[row][at] = tileCell(world.tile(at / size, row), at % size == size / 2);
            }
        }
        boolean wingsUp = world.result().ticks() / 6 % 2 == 0;
        for (Eagle eagle : world.eagles()) {
            char letter = eagle.kind().letter();
            UnaryOperator<String> paint = part -> eagle.hasPaid() ? colours.faint(part) : eagle(letter, part);
            place(cells, size, eagle.flier(), winged(letter, wingsUp), paint);
        }
        boolean high = world.isPowered() && (wingsUp || !world.isPowerFading());
        char living = high ? 'V' : 'v';
        char body = world.result().outcome() == Outcome.LOST ? 'x' : living;
        place(cells, size, world.bird(), winged(body, wingsUp), part -> bird(part, high));
        return Arrays.stream(cells).map(row -> String.join("", row)).toList();
    }

    private String tileCell(char tile, boolean isMiddle) {
        return switch (tile) {
            case '#' -> colours.paint("32;42", "#");
            case ' ' -> " ";
            case 'o' -> isMiddle ? powerUp("o") : " ";
            default -> isMiddle ? "." : " ";
        };
    }

    private static String winged(char body, boolean up) {
        return up ? "\\" + body + "/" : "-" + body + "-";
    }

    private static void place(String[][] cells, int size, Flier flier, String shape, UnaryOperator<String> paint) {
        int left = (flier.x() * size + Flier.TILE / 2) / Flier.TILE;
        for (int i = 0; i < size; i++) {
            cells[flier.row()][left + i] = paint.apply(String.valueOf(shape.charAt(size == 1 ? 1 : i)));
        }
    }

    private String bird(String text, boolean high) {
        return colours.paint(high ? "1;7;36" : "1;36", text);
    }

    private String eagle(char letter, String text) {
        return colours.paint(letter == 'E' ? "1;31" : letter == 'A' ? "1;35" : "1;33", text);
    }

    private String powerUp(String text) {
        return colours.paint("1;33", text);
    }
}
