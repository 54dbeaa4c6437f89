package alley.app.sheets.layouts;

import alley.app.sheets.Cells;
import alley.app.sheets.Place;
import alley.app.sheets.grid.Header;
import alley.app.sheets.grid.JsonRows;
import alley.app.sheets.grid.Remarks;
import alley.app.sheets.grid.Row;
import alley.app.sheets.grid.Table;
import alley.app.sheets.rows.Column;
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
final class NestedJson {
    private static final Pattern GAMES = Pattern.compile("games|rounds|scores|게임|점수|partidas|juegos|l[ií]neas");
    // Under these keys, an object's "name" field is not a bowler's name.
    private static final Pattern NOT_PEOPLE =
            Pattern.compile("(night|session|week|event|league|team|season|match|tournament|outing)(s|es)?");
    private static final Set<String> PART_OF_A_GAME = Set.of("frames", "thrownBy", "callouts");
    private static final List<Column> INHERITED = List.of(
            Column.NAME,
            Column.MEMBER,
            Column.RULES,
            Column.DATE,
            Column.CENTRE,
            Column.LANE,
            Column.BALL_USED,
            Column.PATTERN,
            Column.KIND,
            Column.PRESENT,
            Column.ABSENT);

    private final Table table;
    private final Set<String> unread = new LinkedHashSet<>();

    NestedJson(Table table) {
        this.table = table;
    }

    /** Whether an object holds other objects or a list of games, and so is more than one row. */
    static boolean fits(JsonNode object) {
        boolean isAGame = object.has("frames") || object.has("marks");
        return !isAGame
                && (hasList(object)
                        || (!hasScore(object) && object.valueStream().anyMatch(NestedJson::holdsObjects)));
    }

    private static boolean hasList(JsonNode object) {
        return object.propertyStream().anyMatch(field -> field.getValue().isArray() && isGames(field.getKey()));
    }

    private static boolean isGames(String key) {
        return GAMES.matcher(Cells.heading(key)).matches();
    }

    private static boolean holdsObjects(JsonNode value) {
        return value.isObject() || value.valueStream().anyMatch(JsonNode::isObject);
    }

    private static boolean hasScore(JsonNode object) {
        return object.propertyStream()
                .anyMatch(field -> field.getValue().isValueNode()
                        && (Column.TOTAL.isNamedBy(field.getKey()) || Column.gameNumber(field.getKey()) > 0));
    }

    void read(Place place, JsonNode object, Remarks remarks) {
        read(place, "", object, Map.of());
        remarks.ignored(Header.of(new Row(place, List.copyOf(unread))), column -> false);
    }

    private void read(Place place, String key, JsonNode object, Map<Column, Map.Entry<String, String>> around) {
        Map<String, String> cells = JsonRows.cells(object);
        Map<Column, Map.Entry<String, String>> known = new EnumMap<>(Column.class);
        known.putAll(around);
        boolean isNobody = NOT_PEOPLE.matcher(Cells.heading(key)).matches() || isGames(key) || holdsPeople(object);
        cells.keySet()
                .removeIf(field -> isNobody
                        && field.equalsIgnoreCase("name")
                        && (known.containsKey(Column.NAME) || !isGames(key)));
        for (Column column : INHERITED) {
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

    private void field(Place place, String key, JsonNode value, Map<Column, Map.Entry<String, String>> known) {
        List<JsonNode> items = value.isArray() ? value.valueStream().toList() : List.of(value);
        for (int at = 0; at < items.size(); at++) {
            JsonNode item = items.get(at);
            Place inner = new Place(
                    (place.sheet() + " " + Cells.shortened(Names.tidy(key)) + " " + (at + 1)).strip(), place.line());
            // A scored object outside an array is a best game or a summary, so it is not imported.
            if (item.isObject() && (value.isArray() || fits(item))) {
                read(inner, key, item, known);
            } else if (value.isArray() && isGames(key) && !item.isNull()) {
                String score = item.isValueNode() ? Cells.tidy(item.asString("")) : Cells.shortened(item.toString());
                row(inner, known, new TreeMap<>(Map.of("game", String.valueOf(at + 1), "score", score)));
            } else if (!item.isValueNode() || !item.asString("").isBlank()) {
                unread.add(key);
            }
        }
    }

    private void row(Place place, Map<Column, Map.Entry<String, String>> known, Map<String, String> own) {
        Map<String, String> cells = new LinkedHashMap<>();
        known.values().forEach(cell -> cells.put(cell.getKey(), cell.getValue()));
        own.forEach(cells::putIfAbsent);
        table.header(Header.of(new Row(place, List.copyOf(cells.keySet()))));
        table.row(new Row(place, List.copyOf(cells.values())));
    }
}
