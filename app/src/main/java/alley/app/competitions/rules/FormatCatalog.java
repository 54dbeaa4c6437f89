package alley.app.competitions.rules;

import alley.competition.core.Competition;
import alley.competition.core.Format;
import alley.competition.roster.Dated;
import alley.competition.roster.StartsFrom;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The rules of every format, for code that works on any competition. The first format is the default. */
public record FormatCatalog(List<FormatDefinition> all) {
    public FormatDefinition named(String name) {
        return all.stream()
                .filter(rules -> rules.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public FormatDefinition of(Competition competition) {
        return named(competition.format().kind());
    }

    /** Finds the format that settings are for. Without "kind", it is the first that has their events and side games. */
    public FormatDefinition of(Settings settings) {
        String kind = settings.text(CommonSettings.KIND);
        if (!kind.isEmpty()) {
            return named(kind);
        }
        return all.stream()
                .filter(rules -> hasListsOf(rules, settings))
                .findFirst()
                .orElseThrow();
    }

    private static boolean hasListsOf(FormatDefinition rules, Settings settings) {
        return Settings.LISTS.stream()
                .allMatch(list ->
                        settings.list(list).isEmpty() || rules.settings().contains(Setting.nameIn(list)));
    }

    /** Returns the settings of all formats by key. */
    public Map<String, Setting> settings() {
        Setting kind = Setting.oneOf(
                CommonSettings.KIND.key(),
                all.stream().map(FormatDefinition::name).toArray(String[]::new));
        Map<String, Setting> settings = new LinkedHashMap<>(Map.of(kind.key(), kind));
        all.forEach(rules -> rules.settings().forEach(setting -> settings.putIfAbsent(setting.key(), setting)));
        return settings;
    }

    public Map<String, FormatDefinition.Preset> presets() {
        Map<String, FormatDefinition.Preset> presets = new LinkedHashMap<>();
        all.forEach(rules -> presets.putAll(rules.presets()));
        return presets;
    }

    /** Creates new rules, and refuses settings that cannot work. */
    public Format read(Settings settings) {
        FormatDefinition rules = of(settings);
        RuleChecks.checkRanges(settings);
        RuleChecks.require(hasListsOf(rules, settings), "tournament.events-elsewhere");
        rules.check(settings);
        return rules.create(settings);
    }

    /** Applies a change to the rules of one session and of every later session. */
    public Competition changed(Competition competition, int from, UnaryOperator<Settings> change) {
        UnaryOperator<Format> apply =
                format -> read(of(competition).afterChange(format.settings(), change.apply(format.settings())));
        Dated<Format> formats = competition.formats();
        return competition.withFormats(
                formats.changedFrom(StartsFrom.session(from), competition, competition.format(from), apply));
    }
}
