package alley.app.competitions.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import alley.app.competitions.rules.FormatCatalog;
import alley.app.competitions.rules.FormatDefinition;
import alley.app.sheets.CellText;
import alley.app.sheets.FilePosition;
import alley.app.sheets.grid.TextDecoder;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.core.Competition;
import alley.competition.core.Format;
import alley.competition.core.SeasonFormat;
import alley.competition.roster.Dated;
import alley.competition.roster.StartsFrom;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * A competition's rules, as read from {@code settings.toml}.
 *
 * @param sessions the initial settings, under session 1, and what each {@code [[from]]} table changes
 */
public record SettingsFile(String file, FormatCatalog catalog, SortedMap<Integer, Settings> sessions) {
    private static final int MAX_CHARACTERS = 20_000;
    private static final int MAX_BRACKETS = 200;
    private static final String FROM = "from";
    private static final String WEEK = "week";

    public static SettingsFile read(UploadedFile upload, FormatCatalog catalog) {
        String file = upload.file();
        TomlParseResult toml = parse(upload);
        List<Message> faults = new ArrayList<>();
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            Message fault = Message.of("league.bad-toml", String.valueOf(error.getMessage()));
            faults.add(FilePosition.of(error.position().line()).in(file, fault));
        }
        TomlSettings tables = new TomlSettings(file, catalog.settings(), faults);
        SortedMap<Integer, Settings> sessions =
                new TreeMap<>(Map.of(1, tables.read(toml, toml.isArray(FROM) ? FROM : "", "")));
        TomlArray dated = toml.isArray(FROM) ? toml.getArray(FROM) : null;
        for (int at = 0; dated != null && at < dated.size(); at++) {
            int session = dated.get(at) instanceof TomlTable table
                    ? CellText.number(String.valueOf(table.get(WEEK))).orElse(0)
                    : 0;
            if (session >= 1 && session <= Competition.MAX_SESSIONS) {
                sessions.merge(session, tables.read(dated.getTable(at), WEEK, ""), Settings::with);
            } else {
                faults.add(FilePosition.of(dated.inputPositionOf(at).line())
                        .in(file, Message.of("league.from-needs-week", Competition.MAX_SESSIONS)));
            }
        }
        if (!faults.isEmpty() || toml.isEmpty()) {
            throw faults.isEmpty() ? new Problem("league.not-settings", file) : Problem.all(faults);
        }
        SettingsFile settings = new SettingsFile(file, catalog, sessions);
        settings.refuseUnusedKeys(toml);
        return settings;
    }

    private static TomlParseResult parse(UploadedFile upload) {
        String file = upload.file();
        StringBuilder read = new StringBuilder();
        upload.read(in -> read.append(TextDecoder.start(
                TextDecoder.open(
                        in, upload.readOptions().encoding(), upload.remarks().about(file)::encoding),
                MAX_CHARACTERS + 1)));
        String text = read.toString();
        if (text.length() > MAX_CHARACTERS) {
            throw new Problem("league.long-settings", file, MAX_CHARACTERS);
        }
        String withoutListHeaders = text.replaceAll("\\[\\[[a-z.]+]]", "");
        if (withoutListHeaders.chars().filter(c -> c == '[' || c == '{').count() > MAX_BRACKETS) {
            throw new Problem("league.not-settings", file);
        }
        try {
            return Toml.parse(text.lines().collect(joining("\n")));
        } catch (RuntimeException | AssertionError broken) {
            // The parser lists most errors, but some broken headers make one of its assertions fail.
            throw new Problem("league.not-settings", file);
        }
    }

    /** Refuses keys of another format. Ignoring them would let the host believe in a rule that does not apply. */
    private void refuseUnusedKeys(TomlParseResult toml) {
        Settings first = requireNonNull(sessions.get(1));
        FormatDefinition format = catalog.of(first);
        List<Setting> used = format.settings();
        List<Message> faults = new ArrayList<>();
        for (Settings session : isClubExportOfFirstRelease(first) ? List.<Settings>of() : sessions.values()) {
            Set<Setting> given = new LinkedHashSet<>(session.given().keySet());
            session.list(Settings.SIDE_GAMES)
                    .forEach(side -> given.addAll(side.given().keySet()));
            given.removeAll(used);
            for (Setting unused : given) {
                String validKeys = TomlSettings.keysBeside(unused.key(), used);
                Message fault = Message.of("league.unused-key." + format.name(), unused.key(), validKeys);
                TomlPosition position = unused.isListed() ? null : toml.inputPositionOf(unused.key());
                Message unplaced = Message.of("common.in-file", file, fault);
                faults.add(
                        position == null
                                ? unplaced
                                : FilePosition.of(position.line()).in(file, fault));
            }
        }
        if (!faults.isEmpty()) {
            throw Problem.all(faults);
        }
    }

    /** Release 1.0.0 exported clubs with league keys too. It always wrote these two keys, and no rule set. */
    private static boolean isClubExportOfFirstRelease(Settings rules) {
        Set<Setting> given = rules.given().keySet();
        return rules.is(CommonSettings.KIND, "club")
                && given.containsAll(List.of(CommonSettings.HIGHS_GAMES, CommonSettings.IMPROVED_GAMES))
                && !given.contains(CommonSettings.RULES);
    }

    /** Returns the earlier rules before the session {@code from}, followed by this file's rules. */
    Dated<Format> formats(Dated<Format> earlier, int from, StartsFrom.Calendar calendar) {
        Dated<Format> formats = earlier.before(from, calendar);
        Settings settings = Settings.NONE;
        try {
            for (Map.Entry<Integer, Settings> session : sessions.entrySet()) {
                settings = settings.with(session.getValue());
                formats = formats.with(StartsFrom.session(Math.max(from, session.getKey())), catalog.read(settings));
            }
        } catch (Problem fault) {
            throw new Problem("common.in-file", file, fault);
        }
        formats = formats.tidied(calendar);
        if (formats.entries().size() > 1 && !(formats.entries().get(0).value() instanceof SeasonFormat)) {
            throw new Problem("common.in-file", file, Message.of("tournament.not-dated"));
        }
        return formats;
    }
}
