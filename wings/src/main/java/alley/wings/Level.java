package alley.wings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A field to fly over, read from text: optional {@code key: value} lines, then a grid of {@code #} for a tree,
 * {@code .} a seed, {@code o} a power-up, {@code B} the bird, an {@link Eagle.Kind eagle's letter}, or a space.
 */
public final class Level {
    static final int WIDEST = 78;
    static final int TALLEST = 60;
    static final int MOST_EAGLES = 16;

    private final List<String> header = new ArrayList<>();
    private final List<String> rows = new ArrayList<>();
    private final List<Eagle> eagles = new ArrayList<>();
    private final Map<LevelSetting, Integer> settings = new HashMap<>();
    private final int top;
    private final int width;
    private final Flier bird;
    private final String name;

    /** Reads a level that starts at line {@code first}, so that errors in a replay have that file's line numbers. */
    Level(List<String> lines, int first) {
        int start = first;
        String named = "";
        for (; start < lines.size() && (lines.get(start).trim().isEmpty() || isSetting(lines.get(start))); start++) {
            if (isSetting(lines.get(start))) {
                named = set(lines.get(start), start + 1, named);
            }
        }
        int end = lines.size();
        while (end > start && lines.get(end - 1).trim().isEmpty()) {
            end--;
        }
        this.name = named;
        this.top = end > start ? start : first;
        this.width = readRows(lines.subList(start, end));
        this.bird = readFliers();
        checkSeeds();
    }

    /** Reads a level, or throws a {@link Fault} that names the line and column. */
    public static Level read(String text) {
        return new Level(LevelText.lines(text), 0);
    }

    private static boolean isSetting(String line) {
        int colon = line.indexOf(':');
        return colon > 0 && line.lastIndexOf('#', colon) < 0 && line.lastIndexOf('.', colon) < 0;
    }

    private String set(String line, int number, String named) {
        int colon = line.indexOf(':');
        String key = line.substring(0, colon).trim();
        String value = line.substring(colon + 1).trim();
        header.add(key + ": " + value);
        for (LevelSetting setting : LevelSetting.values()) {
            if (setting.key.equalsIgnoreCase(key)) {
                int amount = LevelText.number(value);
                if (!setting.allows(amount)) {
                    throw new Fault(Fault.Code.BAD_SETTING, number, colon + 2, setting.range());
                }
                settings.put(setting, amount);
                return named;
            }
        }
        if (!key.equalsIgnoreCase("name")) {
            throw new Fault(Fault.Code.UNKNOWN_SETTING, number, 1, key);
        }
        return value;
    }

    /** Reads the grid and returns its width. Trailing spaces are ignored, because editors add and strip them. */
    private int readRows(List<String> grid) {
        int widest = 0;
        for (String line : grid) {
            int length = line.length();
            while (length > 0 && line.charAt(length - 1) <= ' ') {
                length--;
            }
            if (length > WIDEST || rows.size() == TALLEST) {
                throw fault(Fault.Code.TOO_BIG, length > WIDEST ? WIDEST : 0, rows.size(), WIDEST + "x" + TALLEST);
            }
            rows.add(line.substring(0, length));
            widest = Math.max(widest, length);
        }
        return widest;
    }

    private Flier readFliers() {
        Flier found = null;
        for (int row = 0; row < height(); row++) {
            for (int column = 0; column < width; column++) {
                char tile = tile(column, row);
                if (tile == 'B' && found != null) {
                    throw fault(Fault.Code.SECOND_BIRD, column, row, "");
                } else if (tile == 'B') {
                    found = Flier.at(column, row);
                } else if ("#.o ".indexOf(tile) < 0) {
                    eagles.add(new Eagle(kindAt(column, row), eagles.size(), Flier.at(column, row)));
                }
            }
        }
        if (found == null) {
            throw fault(Fault.Code.NO_BIRD, 0, 0, "");
        }
        return found;
    }

    private Eagle.Kind kindAt(int column, int row) {
        for (Eagle.Kind kind : Eagle.Kind.values()) {
            if (kind.letter() == tile(column, row)) {
                if (eagles.size() == MOST_EAGLES) {
                    throw fault(Fault.Code.TOO_MANY_EAGLES, column, row, String.valueOf(MOST_EAGLES));
                }
                return kind;
            }
        }
        String character = new String(Character.toChars(rows.get(row).codePointAt(column)));
        throw fault(Fault.Code.UNKNOWN_CHARACTER, column, row, character);
    }

    private void checkSeeds() {
        BitSet seeds = tilesWith('.');
        if (seeds.isEmpty()) {
            throw fault(Fault.Code.NO_SEEDS, 0, 0, "");
        }
        int[] distances = distancesFrom(index(bird));
        for (int seed = seeds.nextSetBit(0); seed >= 0; seed = seeds.nextSetBit(seed + 1)) {
            if (distances[seed] < 0) {
                throw fault(Fault.Code.UNREACHABLE_SEED, seed % width, seed / width, "");
            }
        }
    }

    private Fault fault(Fault.Code code, int column, int row, String fact) {
        return new Fault(code, top + row + 1, column + 1, fact);
    }

    /** Returns the name in the level's header, or an empty string. */
    public String name() {
        return name;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return rows.size();
    }

    /** Returns how many seeds the level starts with. */
    public int seeds() {
        return tilesWith('.').cardinality();
    }

    /** Returns whether a tile is on the field and has no tree. */
    public boolean isOpen(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height() && tile(column, row) != '#';
    }

    private char tile(int column, int row) {
        return column < rows.get(row).length() ? rows.get(row).charAt(column) : ' ';
    }

    int index(Flier flier) {
        return flier.row() * width + flier.column();
    }

    BitSet tilesWith(char wanted) {
        BitSet tiles = new BitSet();
        for (int i = 0; i < width * height(); i++) {
            tiles.set(i, tile(i % width, i / width) == wanted);
        }
        return tiles;
    }

    /** Returns the flying distance in tiles from {@code start} to every tile, or -1 for an unreachable tile. */
    int[] distancesFrom(int start) {
        int[] distances = new int[width * height()];
        int[] queue = new int[distances.length];
        Arrays.fill(distances, -1);
        distances[start] = 0;
        queue[0] = start;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (Input way : Input.DIRECTIONS) {
                int column = queue[head] % width + way.dx();
                int row = queue[head] / width + way.dy();
                if (isOpen(column, row) && distances[row * width + column] < 0) {
                    distances[row * width + column] = distances[queue[head]] + 1;
                    queue[tail++] = row * width + column;
                }
            }
        }
        return distances;
    }

    Flier bird() {
        return bird;
    }

    List<Eagle> eagles() {
        return new ArrayList<>(eagles);
    }

    private int amount(LevelSetting setting) {
        return settings.getOrDefault(setting, setting.defaultValue);
    }

    int birdStep() {
        return amount(LevelSetting.SPEED) * Flier.TILE / World.TICKS_A_SECOND;
    }

    int eagleStep() {
        return birdStep() * amount(LevelSetting.EAGLE_SPEED) / 100;
    }

    int ticks(LevelSetting seconds) {
        return amount(seconds) * World.TICKS_A_SECOND;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Level && other.toString().equals(toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the level as text that {@link #read} accepts. */
    @Override
    public String toString() {
        List<String> lines = new ArrayList<>(header);
        lines.addAll(rows);
        return String.join("\n", lines) + "\n";
    }
}
