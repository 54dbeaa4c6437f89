package alley.app.web.competitions;

import alley.app.competitions.Editing;
import alley.app.competitions.FormEdit;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.competitions.rules.Takes;
import alley.app.text.Message;
import alley.app.web.http.Fields;
import alley.competition.Competition;
import alley.competition.Format;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One rule in a form. */
public record SettingField(Setting setting, String value) {
    /** The fields under one heading. */
    public record Group(Message title, List<SettingField> fields) {}

    public static SettingField of(Setting setting, Settings settings, Amounts amounts) {
        return new SettingField(setting, setting.inField(settings.text(setting), amounts));
    }

    /** Fields for some of a format's rules, under the tables of a settings file. */
    public static List<Group> groups(Format format, Predicate<Setting> wanted) {
        Settings rules = Formats.write(format);
        Map<String, List<SettingField>> tables = new LinkedHashMap<>();
        for (Setting setting : rules.given().keySet()) {
            if (setting != Setting.KIND && wanted.test(setting)) {
                tables.computeIfAbsent(
                                setting.isAboutMoney()
                                        ? "money"
                                        : setting == Setting.DIVISIONS ? setting.key() : setting.table(),
                                same -> new ArrayList<>())
                        .add(of(setting, rules, Amounts.in(format.fees().currency())));
            }
        }
        return tables.entrySet().stream()
                .map(table -> new Group(
                        Message.of("league.group." + (table.getKey().isEmpty() ? "night" : table.getKey())),
                        table.getValue()))
                .toList();
    }

    /** The rules that a form has fields for. Amounts are in the currency that it chooses, if it does. */
    public static Settings read(Context ctx, Amounts usual) {
        String currency = Setting.CURRENCY.readField(Fields.text(ctx, Setting.CURRENCY.key()), usual);
        Amounts amounts = currency.isEmpty() ? usual : Amounts.in(currency);
        Settings settings = Settings.NONE;
        for (Setting setting : Setting.values()) {
            List<String> typed = new ArrayList<>(ctx.formParams(setting.key()));
            // A form sends this beside its ticks, so that none of them can be told from no such field.
            if (typed.size() > 1) {
                typed.remove(Takes.NOTHING);
            }
            if (!typed.isEmpty() && setting != Setting.KIND) {
                settings = settings.with(setting, setting.readField(String.join(",", typed), amounts));
            }
        }
        return settings;
    }

    /** Applies the rules that were changed in a form, so that those which change in later weeks stay. */
    public static void save(Context ctx, Editing editing) {
        FormEdit form = Edits.form(ctx, editing);
        Competition seen = form.seen();
        Settings typed = read(ctx, Amounts.of(seen));
        Settings changes = typed.changedFrom(Formats.write(seen.format(Fields.number(ctx, "shown"))));
        if (changes.given().isEmpty()) {
            // Only the week was changed, so what the form shows is to hold from then.
            changes = typed.changedFrom(Formats.write(seen.format(Edits.from(ctx))));
        }
        if (changes.given().isEmpty()) {
            return;
        }
        form.compare(
                changes,
                Formats.write(seen.format(Edits.from(ctx))),
                Formats.write(editing.competition().format(Edits.from(ctx))));
        if (changes.given().containsKey(Setting.CURRENCY)) {
            editing.set(Formats.changed(
                    editing.competition(), 1, Settings.NONE.with(Setting.CURRENCY, changes.text(Setting.CURRENCY))));
        }
        editing.set(Formats.changed(editing.competition(), Edits.from(ctx), changes));
    }

    public boolean isNumber() {
        return setting.type() == Takes.Type.WHOLE || setting.type() == Takes.Type.POINTS;
    }

    public boolean hasLines() {
        return setting.type().hasLines() || setting.type() == Takes.Type.AMOUNTS;
    }

    public String step() {
        return setting.type() == Takes.Type.POINTS ? "0.5" : "1";
    }

    /** Those that are ticked come first, so that saving keeps their order. */
    public List<String> ticks() {
        return Stream.concat(Takes.items(value).stream(), setting.takes().choices().stream())
                .distinct()
                .toList();
    }

    public boolean has(String choice) {
        return Takes.items(value).contains(choice) || value.equals(choice);
    }
}
