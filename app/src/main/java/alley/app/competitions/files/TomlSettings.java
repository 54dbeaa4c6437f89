package alley.app.competitions.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.competitions.rules.SettingParser;
import alley.app.sheets.FilePosition;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** Reads the tables of a settings file into {@link Settings}, and collects each fault with its line. */
record TomlSettings(String file, Map<String, Setting> known, List<Message> faults) {
    /** Reads one table. {@code list} names the list that holds the table, such as "event", or is empty. */
    Settings read(TomlTable table, String passedOver, String list) {
        Settings settings = Settings.NONE;
        for (List<String> path : table.keyPathSet()) {
            String key = (list.isEmpty() ? "" : list + ".") + String.join(".", path);
            try {
                if (Settings.LISTS.contains(key) && table.isArray(path)) {
                    settings = settings.withList(key, items(requireNonNull(table.getArray(path)), key));
                } else if (!key.equals(passedOver)) {
                    settings = with(settings, key, list.isEmpty() ? path : List.of(), table.get(path));
                }
            } catch (Problem fault) {
                int line = requireNonNull(table.inputPositionOf(path)).line();
                faults.add(FilePosition.of(line).in(file, fault));
            }
        }
        return settings;
    }

    private List<Settings> items(TomlArray tables, String list) {
        List<Settings> items = new ArrayList<>();
        for (int at = 0; at < tables.size(); at++) {
            if (!(tables.get(at) instanceof TomlTable table)) {
                throw new Problem("league.needs-double-brackets", list);
            }
            items.add(read(table, "", list).atLine(tables.inputPositionOf(at).line()));
        }
        return items;
    }

    /** Returns the settings with one key added. The path is empty for a key of an event or side game. */
    private Settings with(Settings settings, String key, List<String> path, @Nullable Object value) {
        Setting table = path.size() == 2 ? known.get(path.get(0)) : null;
        boolean isNamedNumber = table != null && table.type().hasNamedNumbers();
        Setting setting = isNamedNumber ? table : known.get(key);
        if (setting == null) {
            throw new Problem("league.unknown-key", key, keysBeside(key, known.values()));
        }
        if (setting.isListed() && !path.isEmpty()) {
            throw new Problem("league.needs-double-brackets", setting.table());
        }
        String separator = setting.type().hasLines() ? "\n" : ",";
        List<?> values = value instanceof TomlArray list ? list.toList() : List.of(String.valueOf(value));
        String text = values.stream().map(String::valueOf).collect(joining(separator));
        String whole = isNamedNumber ? settings.text(setting) + "\n" + path.get(1) + " = " + text : text;
        return settings.with(setting, new SettingParser(setting).fromFile(whole));
    }

    /** Lists the valid keys in the same table as a wrong key, or else the valid tables, for an error message. */
    static String keysBeside(String key, Collection<Setting> settings) {
        String table = Setting.tableOf(key);
        List<String> keys = new ArrayList<>();
        Set<String> topLevel = new LinkedHashSet<>();
        for (Setting setting : settings) {
            if (setting.table().equals(table)) {
                keys.add(setting.key());
            }
            topLevel.add(setting.table().isEmpty() ? setting.key() : "[" + setting.table() + "]");
        }
        return String.join(", ", keys.isEmpty() ? topLevel : keys);
    }
}
