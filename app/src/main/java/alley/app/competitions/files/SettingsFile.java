package alley.app.competitions.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.sheets.Cells;
import alley.app.sheets.Place;
import alley.app.sheets.grid.TextFile;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.club.Club;
import alley.competition.roster.Dated;
import alley.competition.roster.Since;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * A competition's rules as {@code settings.toml}.
 *
 * @param weeks what is set from the start, under week 1, and what each {@code [[from]]} table changes
 */
public record SettingsFile(String file, SortedMap<Integer, Settings> weeks) {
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
                new TreeMap<>(Map.of(1, settings(file, toml, toml.isArray(FROM) ? FROM : "", "", faults)));
        TomlArray dated = toml.isArray(FROM) ? toml.getArray(FROM) : null;
        for (int at = 0; dated != null && at < dated.size(); at++) {
            int week = dated.get(at) instanceof TomlTable table
                    ? Cells.number(String.valueOf(table.get(WEEK))).orElse(0)
                    : 0;
            if (week >= 1 && week <= Competition.MOST_WEEKS) {
                weeks.merge(week, settings(file, dated.getTable(at), WEEK, "", faults), Settings::with);
            } else {
                faults.add(Place.of(dated.inputPositionOf(at).line())
                        .in(file, Message.of("league.from-needs-week", Competition.MOST_WEEKS)));
            }
        }
        if (!faults.isEmpty() || toml.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.not-settings", file) : Problem.all(faults);
        }
        refuseUnusedKeys(file, toml, weeks);
        return new SettingsFile(file, weeks);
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
        if (text.replaceAll("\\[\\[[a-z.]+]]", "")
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

    /**
     * Reads one table.
     *
     * @param list the name of the list that it is in, or empty
     */
    private static Settings settings(
            String file, TomlTable table, String passedOver, String list, List<Message> faults) {
        Settings settings = Settings.NONE;
        for (List<String> path : table.keyPathSet()) {
            String key = (list.isEmpty() ? "" : list + ".") + String.join(".", path);
            try {
                if (Settings.LISTS.contains(key) && table.isArray(path)) {
                    settings = settings.withList(key, items(file, requireNonNull(table.getArray(path)), key, faults));
                } else if (!key.equals(passedOver)) {
                    settings = with(settings, key, list.isEmpty() ? path : List.of(), table.get(path));
                }
            } catch (Problem fault) {
                faults.add(Place.of(requireNonNull(table.inputPositionOf(path)).line())
                        .in(file, fault));
            }
        }
        return settings;
    }

    private static List<Settings> items(String file, TomlArray tables, String list, List<Message> faults) {
        List<Settings> items = new ArrayList<>();
        for (int at = 0; at < tables.size(); at++) {
            if (!(tables.get(at) instanceof TomlTable table)) {
                throw new Problem("league.needs-double-brackets", list);
            }
            items.add(settings(file, table, "", list, faults)
                    .at(tables.inputPositionOf(at).line()));
        }
        return items;
    }

    /** With one more key. Its path is empty inside a list's table. */
    private static Settings with(Settings settings, String key, List<String> path, @Nullable Object value) {
        Optional<Setting> named = path.size() == 2
                ? Setting.withKey(path.get(0)).filter(each -> each.takes().isNamed())
                : Optional.empty();
        Setting setting = named.or(() -> Setting.withKey(key))
                .orElseThrow(() -> new Problem("league.unknown-key", key, keysBeside(key, List.of(Setting.values()))));
        if (setting.isListed() && !path.isEmpty()) {
            throw new Problem("league.needs-double-brackets", setting.table());
        }
        String text = value instanceof TomlArray list
                ? list.toList().stream()
                        .map(String::valueOf)
                        .collect(joining(setting.type().hasLines() ? "\n" : ","))
                : String.valueOf(value);
        return settings.with(
                setting,
                setting.read(named.isEmpty() ? text : settings.text(setting) + "\n" + path.get(1) + " = " + text));
    }

    /** A key of another format would be ignored, and so leave the host believing in a rule that doesn't hold. */
    private static void refuseUnusedKeys(String file, TomlParseResult toml, SortedMap<Integer, Settings> weeks) {
        Settings first = requireNonNull(weeks.get(1));
        List<Setting> used = Formats.settingsOf(first.kind());
        List<Message> faults = new ArrayList<>();
        for (Settings week : isClubExportOfFirstRelease(first) ? List.<Settings>of() : weeks.values()) {
            Set<Setting> given = new TreeSet<>(week.given().keySet());
            week.list(Settings.SIDES).forEach(side -> given.addAll(side.given().keySet()));
            given.removeAll(used);
            for (Setting unused : given) {
                Message fault =
                        Message.of("league.unused-key." + first.kind(), unused.key(), keysBeside(unused.key(), used));
                TomlPosition position = unused.isListed() ? null : toml.inputPositionOf(unused.key());
                faults.add(
                        position == null
                                ? Message.of("common.in-file", file, fault)
                                : Place.of(position.line()).in(file, fault));
            }
        }
        if (!faults.isEmpty()) {
            throw Problem.all(faults);
        }
    }

    /** Release 1.0.0 exported a club with a league's keys too. It always wrote both of these, and had no key for the rule set. */
    private static boolean isClubExportOfFirstRelease(Settings rules) {
        Set<Setting> given = rules.given().keySet();
        return rules.kind().equals(Club.KIND)
                && given.containsAll(List.of(Setting.HIGHS_GAMES, Setting.IMPROVED_GAMES))
                && !given.contains(Setting.RULES);
    }

    /** Those of some settings that are in the same table as a key, or else the tables that they are in. */
    private static String keysBeside(String key, List<Setting> settings) {
        String table = key.substring(0, Math.max(0, key.indexOf('.')));
        String beside = settings.stream()
                .filter(each -> each.table().equals(table))
                .map(Setting::key)
                .collect(joining(", "));
        return beside.isEmpty()
                ? settings.stream()
                        .map(each -> each.table().isEmpty() ? each.key() : "[" + each.table() + "]")
                        .distinct()
                        .collect(joining(", "))
                : beside;
    }

    /** These rules from a week on, after those that held before it. */
    Dated<Format> formats(Dated<Format> earlier, int from, Since.Calendar calendar) {
        Dated<Format> formats = earlier.before(from, calendar);
        Settings settings = Settings.NONE;
        try {
            for (Map.Entry<Integer, Settings> week : weeks.entrySet()) {
                settings = settings.with(week.getValue());
                formats = formats.with(Since.week(Math.max(from, week.getKey())), Formats.read(settings));
            }
        } catch (Problem fault) {
            throw new Problem("common.in-file", file, fault);
        }
        formats = formats.tidied(calendar);
        if (formats.entries().size() > 1 && !formats.entries().get(0).value().hasSeason()) {
            throw new Problem("common.in-file", file, Message.of("tournament.not-dated"));
        }
        return formats;
    }
}
