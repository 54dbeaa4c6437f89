package alley.app.competitions.rules;

import alley.app.text.Names;
import alley.competition.tournament.Tournament;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Rules as text: those that were given, in the order of a file. One that is left out, or empty, has its default.
 *
 * @param lists the tables that a file can repeat, such as each event's
 * @param line where a table of such a list begins in its file, or 0
 */
public record Settings(Map<Setting, String> given, Map<String, List<Settings>> lists, int line) {
    public static final String EVENTS = "event";
    public static final String SIDES = "side";
    public static final List<String> LISTS = List.of(EVENTS, SIDES);
    public static final Settings NONE = new Settings(Map.of());

    public Settings {
        given = Collections.unmodifiableMap(new TreeMap<>(given));
        lists = Collections.unmodifiableMap(new TreeMap<>(lists));
    }

    public Settings(Map<Setting, String> given) {
        this(given, Map.of(), 0);
    }

    public List<Settings> list(String name) {
        return lists.getOrDefault(name, List.of());
    }

    public Settings withList(String name, List<Settings> items) {
        return with(new Settings(Map.of(), Map.of(name, List.copyOf(items)), 0));
    }

    /** The format that these are the rules of. Only a tournament has events, so its file need not say what it is. */
    public String kind() {
        return !given.containsKey(Setting.KIND) && !list(EVENTS).isEmpty() ? Tournament.KIND : text(Setting.KIND);
    }

    /** The table of a list that has this name, in any letter case. */
    public Optional<Settings> item(String list, String name) {
        return list(list).stream()
                .filter(item -> Names.key(item.text(Setting.nameIn(list))).equals(Names.key(name)))
                .findFirst();
    }

    public Settings at(int other) {
        return new Settings(given, lists, other);
    }

    public Settings with(Setting setting, Object value) {
        return with(new Settings(Map.of(setting, written(value))));
    }

    public Settings with(Settings more) {
        Map<Setting, String> all = new HashMap<>(given);
        all.putAll(more.given);
        Map<String, List<Settings>> allLists = new HashMap<>(lists);
        allLists.putAll(more.lists);
        return new Settings(all, allLists, line);
    }

    /** Those of these settings that another set has otherwise. */
    public Settings changedFrom(Settings other) {
        Map<Setting, String> changed = new HashMap<>(given);
        changed.keySet().removeIf(setting -> text(setting).equals(other.text(setting)));
        Map<String, List<Settings>> changedLists = new HashMap<>(lists);
        changedLists.keySet().removeIf(name -> list(name).equals(other.list(name)));
        return new Settings(changed, changedLists, line);
    }

    public String text(Setting setting) {
        String value = given.getOrDefault(setting, "");
        return value.isEmpty() ? setting.takes().usual() : value;
    }

    int whole(Setting setting) {
        return Integer.parseInt(text(setting));
    }

    OptionalInt wholeIfSet(Setting setting) {
        return text(setting).isEmpty() ? OptionalInt.empty() : OptionalInt.of(whole(setting));
    }

    double points(Setting setting) {
        return Double.parseDouble(text(setting));
    }

    public boolean is(Setting setting, String choice) {
        return text(setting).equals(choice);
    }

    List<Integer> weeks(Setting setting) {
        return Takes.items(text(setting)).stream()
                .map(Integer::valueOf)
                .sorted()
                .toList();
    }

    List<Long> amounts(Setting setting) {
        return Takes.items(text(setting)).stream().map(Long::valueOf).toList();
    }

    /** The constant that a choice is named after. */
    static <E extends Enum<E>> E constant(Class<E> type, String choice) {
        return Enum.valueOf(type, choice.toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    private static String written(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Settings::written).collect(Collectors.joining(", "));
        }
        if (value instanceof OptionalInt number) {
            return number.isPresent() ? String.valueOf(number.getAsInt()) : "";
        }
        return value instanceof Double points
                ? BigDecimal.valueOf(points).stripTrailingZeros().toPlainString()
                : value.toString();
    }
}
