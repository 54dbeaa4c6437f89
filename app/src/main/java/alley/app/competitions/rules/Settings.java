package alley.app.competitions.rules;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Rules as text: those that were given, in the order of a file. One that is left out, or empty, has its default. */
public record Settings(Map<Setting, String> given) {
    public static final Settings NONE = new Settings(Map.of());

    public Settings {
        given = Collections.unmodifiableMap(new TreeMap<>(given));
    }

    public Settings with(Setting setting, Object value) {
        return with(new Settings(Map.of(setting, value.toString())));
    }

    public Settings with(Settings more) {
        Map<Setting, String> all = new HashMap<>(given);
        all.putAll(more.given);
        return new Settings(all);
    }

    /** Those of these settings that another set has otherwise. */
    public Settings changedFrom(Settings other) {
        Map<Setting, String> changed = new HashMap<>(given);
        changed.keySet().removeIf(setting -> text(setting).equals(other.text(setting)));
        return new Settings(changed);
    }

    public String text(Setting setting) {
        String value = given.getOrDefault(setting, "");
        return value.isEmpty() ? setting.usual() : value;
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

    List<Integer> weeks(Setting setting) {
        return text(setting).isEmpty()
                ? List.of()
                : Stream.of(text(setting).split(", ", -1))
                        .map(Integer::valueOf)
                        .sorted()
                        .toList();
    }
}
