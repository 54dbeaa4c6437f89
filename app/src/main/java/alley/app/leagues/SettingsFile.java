package alley.app.leagues;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.sheets.Cells;
import alley.app.sheets.Place;
import alley.app.sheets.Source;
import alley.app.sheets.grid.TextFile;
import alley.app.text.Message;
import alley.app.text.Names;
import alley.app.text.Problem;
import alley.bowling.league.Setting;
import alley.bowling.league.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseResult;

/** A league's rules as {@code settings.toml}, and as a form has them. */
public final class SettingsFile {
    private static final int MOST_CHARACTERS = 20_000;

    private SettingsFile() {}

    public static Settings read(String file, Source source) {
        TomlParseResult toml;
        try (InputStream in = source.open()) {
            String text = TextFile.start(in, MOST_CHARACTERS + 1);
            if (text.length() > MOST_CHARACTERS) {
                throw new Problem("league.long-settings", file, MOST_CHARACTERS);
            }
            if (text.chars().filter(c -> c == '[' || c == '{').count() > 200) {
                throw new Problem("league.not-settings", file);
            }
            toml = parse(file, text);
        } catch (IOException e) {
            throw Problem.ofFile(file, e);
        }
        List<Message> faults = new ArrayList<>();
        toml.errors().stream()
                .limit(1)
                .forEach(error -> faults.add(Place.of(error.position().line())
                        .in(file, Message.of("league.bad-toml", String.valueOf(error.getMessage())))));
        Settings settings = Settings.DEFAULTS;
        for (List<String> path : toml.keyPathSet()) {
            String key = String.join(".", path);
            try {
                Setting setting =
                        Setting.withKey(key).orElseThrow(() -> new Problem("league.unknown-key", key, keysBeside(key)));
                Object value = toml.get(path);
                settings = with(
                        settings,
                        setting,
                        value instanceof TomlArray weeks
                                ? weeks.toList().stream().map(String::valueOf).collect(joining(","))
                                : String.valueOf(value));
            } catch (Problem fault) {
                faults.add(Place.of(requireNonNull(toml.inputPositionOf(path)).line())
                        .in(file, fault));
            }
        }
        if (!faults.isEmpty() || toml.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.not-settings", file) : Problem.all(faults);
        }
        return settings;
    }

    /** The parser lists most faults, but with assertions on it fails one for some broken headers. */
    private static TomlParseResult parse(String file, String text) {
        try {
            return Toml.parse(text.lines().collect(joining("\n")));
        } catch (RuntimeException | AssertionError broken) {
            throw new Problem("league.not-settings", file);
        }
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

    /** The rules with a typed value, or with the default if that is blank. */
    public static Settings with(Settings settings, Setting setting, String typed) {
        String value = Names.key(typed).replaceFirst("\\.0+$", "");
        value = setting.type() == Setting.Type.WEEKS ? value.replaceAll("[ ,]+", ", ") : value;
        if (!value.isEmpty() && !setting.allows(value)) {
            throw new Problem(
                    "league.bad-value." + setting.type().name(),
                    setting.key(),
                    Cells.shortened(typed),
                    setting.type() == Setting.Type.CHOICE
                            ? String.join(", ", setting.choices())
                            : setting.least() + "-" + setting.most());
        }
        return settings.with(setting, value);
    }

    /** Every rule that applies, the defaults too. */
    public static String write(Settings settings) {
        StringBuilder toml = new StringBuilder();
        String table = "";
        for (Setting setting : Setting.values()) {
            String value = settings.text(setting);
            if (!value.isEmpty()
                    && (setting.appliesTo(settings.isClub()) || settings.given().containsKey(setting))) {
                toml.append(table(setting.key()).equals(table) ? "" : "\n[" + table(setting.key()) + "]\n");
                table = table(setting.key());
                toml.append(setting.key().substring(setting.key().indexOf('.') + 1))
                        .append(" = ");
                toml.append(
                                setting.type() == Setting.Type.WEEKS
                                        ? "[" + value + "]"
                                        : value.matches("[0-9.]+|true|false") ? value : '"' + value + '"')
                        .append('\n');
            }
        }
        return toml.toString();
    }
}
