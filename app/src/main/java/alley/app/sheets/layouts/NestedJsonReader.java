package alley.app.sheets.layouts;

import alley.app.sheets.CellText;
import alley.app.sheets.FilePosition;
import alley.app.sheets.grid.JsonTableReader;
import alley.app.sheets.grid.ReadingNotes;
import alley.app.sheets.grid.TableHandler;
import alley.app.sheets.grid.TableHeader;
import alley.app.sheets.grid.TableRow;
import alley.app.sheets.rows.ColumnType;
import alley.app.text.Names;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Flattens nested JSON, such as nights that hold bowlers. Each game becomes a row that inherits outer fields. */
final class NestedJsonReader {
    private static final Pattern GAMES = Pattern.compile("games|rounds|scores|게임|점수|partidas|juegos|l[ií]neas");
    // Under these keys, an object's "name" field is not a bowler's name.
    private static final Pattern NOT_PEOPLE =
            Pattern.compile("(night|session|week|event|league|team|season|match|tournament|outing)(s|es)?");
    private static final Set<String> PART_OF_A_GAME = Set.of("frames", "thrownBy", "callouts");
    private static final List<ColumnType> INHERITED = List.of(
            ColumnType.NAME,
            ColumnType.MEMBER,
            ColumnType.RULES,
            ColumnType.DATE,
            ColumnType.CENTRE,
            ColumnType.LANE,
            ColumnType.BALL_USED,
            ColumnType.PATTERN,
            ColumnType.KIND,
            ColumnType.PRESENT,
            ColumnType.ABSENT);

    private final TableHandler table;
    private final Set<String> unread = new LinkedHashSet<>();

    NestedJsonReader(TableHandler table) {
        this.table = table;
    }

    /** Whether an object holds other objects or a list of games, and so is more than one row. */
    static boolean fits(JsonNode object) {
        boolean isAGame = object.has("frames") || object.has("marks");
        boolean hasObjects = object.valueStream().anyMatch(NestedJsonReader::holdsObjects);
        return !isAGame && (hasList(object) || (hasObjects && !hasScore(object)));
    }

    private static boolean hasList(JsonNode object) {
        return object.propertyStream().anyMatch(field -> field.getValue().isArray() && isGames(field.getKey()));
    }

    private static boolean isGames(String key) {
        return GAMES.matcher(CellText.heading(key)).matches();
    }

    private static boolean holdsObjects(JsonNode value) {
        return value.isObject() || value.valueStream().anyMatch(JsonNode::isObject);
    }

    private static boolean hasScore(JsonNode object) {
        return object.propertyStream()
                .anyMatch(field -> field.getValue().isValueNode()
                        && (ColumnType.TOTAL.isNamedBy(field.getKey()) || ColumnType.gameNumber(field.getKey()) > 0));
    }

    void read(FilePosition place, JsonNode object, ReadingNotes notes) {
        read(place, "", object, Map.of());
        notes.ignored(TableHeader.of(new TableRow(place, List.copyOf(unread))), column -> false);
    }

    private void read(
            FilePosition place, String key, JsonNode object, Map<ColumnType, Map.Entry<String, String>> around) {
        Map<String, String> cells = JsonTableReader.cells(object);
        Map<ColumnType, Map.Entry<String, String>> known = new EnumMap<>(ColumnType.class);
        known.putAll(around);
        boolean isNobody = NOT_PEOPLE.matcher(CellText.heading(key)).matches() || isGames(key) || holdsPeople(object);
        if (isNobody && (known.containsKey(ColumnType.NAME) || !isGames(key))) {
            cells.keySet().removeIf("name"::equalsIgnoreCase);
        }
        for (ColumnType column : INHERITED) {
            cells.entrySet().stream()
                    .filter(cell -> !cell.getValue().isEmpty() && column.isNamedBy(cell.getKey()))
                    .findFirst()
                    .ifPresent(cell -> known.put(column, Map.entry(cell.getKey(), cell.getValue())));
        }
        if (!fits(object) && !holdsPeople(object)) {
            row(place, known, cells);
            return;
        }
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            boolean isInherited =
                    known.containsValue(Map.entry(field.getKey(), cells.getOrDefault(field.getKey(), "")));
            if (!isInherited && !PART_OF_A_GAME.contains(field.getKey())) {
                field(place, field.getKey(), field.getValue(), known);
            }
        }
    }

    private static boolean holdsPeople(JsonNode object) {
        return Stream.of("players", "bowlers", "members").anyMatch(key -> holdsObjects(object.path(key)));
    }

    private void field(
            FilePosition place, String key, JsonNode value, Map<ColumnType, Map.Entry<String, String>> known) {
        List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
        for (int at = 0; at < items.size(); at++) {
            JsonNode item = items.get(at);
            FilePosition inner = new FilePosition(
                    (place.sheet() + " " + CellText.shortened(Names.tidy(key)) + " " + (at + 1)).strip(), place.line());
            // A scored object outside an array is a best game or a summary, so it is not imported.
            if (item.isObject() && (value.isArray() || fits(item))) {
                read(inner, key, item, known);
            } else if (value.isArray() && isGames(key) && !item.isNull()) {
                String score =
                        item.isValueNode() ? CellText.tidy(item.asString("")) : CellText.shortened(item.toString());
                row(inner, known, new TreeMap<>(Map.of("game", String.valueOf(at + 1), "score", score)));
            } else if (!item.isValueNode() || !item.asString("").isBlank()) {
                unread.add(key);
            }
        }
    }

    private void row(FilePosition place, Map<ColumnType, Map.Entry<String, String>> known, Map<String, String> own) {
        Map<String, String> cells = new LinkedHashMap<>();
        known.values().forEach(cell -> cells.put(cell.getKey(), cell.getValue()));
        own.forEach(cells::putIfAbsent);
        table.header(TableHeader.of(new TableRow(place, List.copyOf(cells.keySet()))));
        table.row(new TableRow(place, List.copyOf(cells.values())));
    }
}
