package alley.app.competitions.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.competitions.rules.Takes;
import alley.app.sheets.Cells;
import alley.app.sheets.Place;
import alley.app.sheets.grid.TextFile;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.roster.Dated;
import alley.competition.roster.Since;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;
import tools.jackson.databind.json.JsonMapper;

/**
 * A competition's rules as {@code settings.toml}.
 *
 * @param weeks what is set from the start, under week 1, and what each {@code [[from]]} table changes
 */
public record SettingsFile(SortedMap<Integer, Settings> weeks) {
    private static final int MOST_CHARACTERS = 20_000;
    private static final int MOST_BRACKETS = 200;
    private static final String FROM = "from";
    private static final String WEEK = "week";

    public static SettingsFile read(Upload upload) {
        String file = upload.file();
        TomlParseResult toml = parse(upload);
        List<Message> faults = new ArrayList<>();
        toml.errors().stream()
                .limit(1)
                .forEach(error -> faults.add(Place.of(error.position().line())
                        .in(file, Message.of("league.bad-toml", String.valueOf(error.getMessage())))));
        SortedMap<Integer, Settings> weeks =
                new TreeMap<>(Map.of(1, settings(file, toml, toml.isArray(FROM) ? FROM : "", faults)));
        TomlArray dated = toml.isArray(FROM) ? toml.getArray(FROM) : null;
        for (int at = 0; dated != null && at < dated.size(); at++) {
            int week = dated.get(at) instanceof TomlTable table
                    ? Cells.number(String.valueOf(table.get(WEEK))).orElse(0)
                    : 0;
            if (week >= 1 && week <= Competition.MOST_WEEKS) {
                weeks.merge(week, settings(file, dated.getTable(at), WEEK, faults), Settings::with);
            } else {
                faults.add(Place.of(dated.inputPositionOf(at).line())
                        .in(file, Message.of("league.from-needs-week", Competition.MOST_WEEKS)));
            }
        }
        if (!faults.isEmpty() || toml.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.not-settings", file) : Problem.all(faults);
        }
        return new SettingsFile(weeks);
    }

    private static TomlParseResult parse(Upload upload) {
        String file = upload.file();
        StringBuilder read = new StringBuilder();
        upload.read(in -> read.append(TextFile.start(
                TextFile.open(in, upload.hints().encoding(), upload.remarks().about(file)::encoding),
                MOST_CHARACTERS + 1)));
        String text = read.toString();
        if (text.length() > MOST_CHARACTERS) {
            throw new Problem("league.long-settings", file, MOST_CHARACTERS);
        }
        if (text.replace("[[from]]", "")
                        .chars()
                        .filter(c -> c == '[' || c == '{')
                        .count()
                > MOST_BRACKETS) {
            throw new Problem("league.not-settings", file);
        }
        try {
            return Toml.parse(text.lines().collect(joining("\n")));
        } catch (RuntimeException | AssertionError broken) {
            // The parser lists most faults, but with assertions on it fails one for some broken headers.
            throw new Problem("league.not-settings", file);
        }
    }

    private static Settings settings(String file, TomlTable table, String passedOver, List<Message> faults) {
        Settings settings = Settings.NONE;
        for (List<String> path : table.keyPathSet()) {
            String key = String.join(".", path);
            if (key.equals(passedOver)) {
                continue;
            }
            try {
                Optional<Setting> named = Setting.withKey(path.get(0))
                        .filter(each -> path.size() == 2 && each.takes().isNamed());
                Setting setting = named.or(() -> Setting.withKey(key))
                        .orElseThrow(() -> new Problem("league.unknown-key", key, keysBeside(key)));
                String value = text(table.get(path));
                settings = settings.with(
                        setting,
                        setting.read(
                                named.isEmpty() ? value : settings.text(setting) + "\n" + path.get(1) + " = " + value));
            } catch (Problem fault) {
                faults.add(Place.of(requireNonNull(table.inputPositionOf(path)).line())
                        .in(file, fault));
            }
        }
        return settings;
    }

    private static String text(@Nullable Object value) {
        return value instanceof TomlArray list
                ? list.toList().stream().map(String::valueOf).collect(joining(","))
                : String.valueOf(value);
    }

    /** The keys of the same table, or all if there is no such table. */
    private static String keysBeside(String key) {
        List<String> all = Stream.of(Setting.values()).map(Setting::key).toList();
        List<String> beside =
                all.stream().filter(each -> table(each).equals(table(key))).toList();
        return String.join(", ", beside.isEmpty() ? all : beside);
    }

    private static String table(String key) {
        return key.substring(0, Math.max(0, key.indexOf('.')));
    }

    /** These rules from a week on, after those that held before it. */
    Dated<Format> formats(Dated<Format> earlier, int from, Since.Calendar calendar) {
        Dated<Format> formats = earlier.before(from, calendar);
        Settings settings = Settings.NONE;
        for (Map.Entry<Integer, Settings> week : weeks.entrySet()) {
            settings = settings.with(week.getValue());
            formats = formats.with(Since.week(Math.max(from, week.getKey())), Formats.read(settings));
        }
        return formats.tidied(calendar);
    }

    /** Every rule that applies, the defaults too, and then what changes in later weeks. */
    static String write(Dated<Format> formats) {
        Settings before = Formats.write(formats.entries().get(0).value());
        StringBuilder toml = new StringBuilder();
        String table = "";
        for (Setting setting : before.given().keySet()) {
            if (before.text(setting).isEmpty()) {
                continue;
            }
            if (setting.takes().isNamed()) {
                toml.append("\n[")
                        .append(setting.key())
                        .append("]\n")
                        .append(pairs(before.text(setting), "\n"))
                        .append('\n');
            } else {
                toml.append(setting.table().equals(table) ? "" : "\n[" + setting.table() + "]\n");
                table = setting.table();
                toml.append(line(setting.key().substring(setting.key().indexOf('.') + 1), setting, before));
            }
        }
        for (Dated.Entry<Format> entry :
                formats.entries().subList(1, formats.entries().size())) {
            Settings now = Formats.write(entry.value());
            toml.append("\n[[from]]\nweek = ").append(entry.since().week()).append('\n');
            now.changedFrom(before).given().keySet().forEach(setting -> toml.append(line(setting.key(), setting, now)));
            before = now;
        }
        return toml.toString();
    }

    private static String line(String key, Setting setting, Settings settings) {
        String value = settings.text(setting);
        String written = setting.type() == Takes.Type.TEXT || setting.type() == Takes.Type.LINES
                ? quoted(value)
                : literal(value);
        if (setting.type().isList() && !value.equals(Takes.NOTHING)) {
            written = Takes.items(value).stream().map(SettingsFile::literal).collect(joining(", ", "[", "]"));
        } else if (setting.takes().isNamed() && !value.isEmpty()) {
            written = "{ " + pairs(value, ", ") + " }";
        }
        return key + " = " + written + "\n";
    }

    private static String pairs(String named, String between) {
        return Takes.named(named).entrySet().stream()
                .map(pair -> quoted(pair.getKey()) + " = " + pair.getValue())
                .collect(joining(between));
    }

    private static String literal(String value) {
        return value.matches("[0-9.]+|true|false") ? value : quoted(value);
    }

    /** JSON's escapes are TOML's too, and leave Hangul readable. */
    private static String quoted(String text) {
        return JsonMapper.shared().writeValueAsString(text);
    }
}
