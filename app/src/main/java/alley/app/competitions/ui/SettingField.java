package alley.app.competitions.ui;

import alley.app.competitions.CompetitionDraft;
import alley.app.competitions.FormEdit;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.competitions.rules.SettingParser;
import alley.app.competitions.rules.SettingText;
import alley.app.text.Message;
import alley.app.web.http.RequestFields;
import alley.competition.core.Competition;
import alley.competition.core.Format;
import alley.competition.money.MoneySettings;
import alley.competition.settings.CommonSettings;
import alley.competition.settings.Setting;
import alley.competition.settings.SettingType;
import alley.competition.settings.SettingValues;
import alley.competition.settings.Settings;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One rule in a form. */
public record SettingField(Setting setting, String value) {
    /** The fields under one heading. */
    public record Group(Message title, List<SettingField> fields) {}

    public static SettingField of(Setting setting, Settings settings, MoneyFormat amounts) {
        return new SettingField(setting, SettingText.inField(setting, settings.text(setting), amounts));
    }

    /** Fields for some of a format's rules, under the tables of a settings file. */
    public static List<Group> groups(Format format, Predicate<Setting> wanted) {
        Settings rules = format.settings();
        Map<String, List<SettingField>> tables = new LinkedHashMap<>();
        for (Setting setting : rules.given().keySet()) {
            if (!setting.equals(CommonSettings.KIND) && wanted.test(setting)) {
                tables.computeIfAbsent(setting.section(), same -> new ArrayList<>())
                        .add(of(setting, rules, MoneyFormat.in(format.fees().currency())));
            }
        }
        return tables.entrySet().stream()
                .map(table -> new Group(
                        Message.of("league.group." + (table.getKey().isEmpty() ? "night" : table.getKey())),
                        table.getValue()))
                .toList();
    }

    /** The rules that a form has fields for. Amounts are in the currency that it chooses, if it does. */
    public static Settings read(Context ctx, Collection<Setting> offered, MoneyFormat usual) {
        String currency = new SettingParser(MoneySettings.CURRENCY)
                .fromForm(RequestFields.text(ctx, MoneySettings.CURRENCY.key()), usual);
        MoneyFormat amounts = currency.isEmpty() ? usual : MoneyFormat.in(currency);
        Settings settings = Settings.NONE;
        for (Setting setting : offered) {
            List<String> typed = new ArrayList<>(ctx.formParams(setting.key()));
            // A form sends this beside its ticks, so that none of them can be told from no such field.
            if (typed.size() > 1) {
                typed.remove(Setting.NO_ITEMS);
            }
            if (!typed.isEmpty() && !setting.equals(CommonSettings.KIND)) {
                settings =
                        settings.with(setting, new SettingParser(setting).fromForm(String.join(",", typed), amounts));
            }
        }
        return settings;
    }

    /** Applies the rules that were changed in a form, so that those which change in later weeks stay. */
    public static void save(Context ctx, CompetitionDraft draft) {
        FormEdit form = EditRoutes.form(ctx, draft);
        Competition seen = form.seen();
        Settings typed = read(ctx, draft.module().rules().settings(), MoneyFormat.of(seen));
        Settings changes = typed.changedFrom(
                seen.format(RequestFields.number(ctx, "shown")).settings());
        if (changes.given().isEmpty()) {
            // Only the week was changed, so what the form shows is to hold from then.
            changes = typed.changedFrom(seen.format(EditRoutes.from(ctx)).settings());
        }
        if (changes.given().isEmpty()) {
            return;
        }
        form.compare(
                changes,
                seen.format(EditRoutes.from(ctx)).settings(),
                draft.competition().format(EditRoutes.from(ctx)).settings());
        if (changes.given().containsKey(MoneySettings.CURRENCY)) {
            String currency = changes.text(MoneySettings.CURRENCY);
            draft.changeRules(1, rules -> rules.with(MoneySettings.CURRENCY, currency));
        }
        Settings edited = changes;
        draft.changeRules(EditRoutes.from(ctx), rules -> rules.with(edited));
    }

    public boolean isNumber() {
        return setting.type() == SettingType.WHOLE || setting.type() == SettingType.POINTS;
    }

    public boolean hasLines() {
        return setting.type().hasLines() || setting.type() == SettingType.AMOUNTS;
    }

    public String step() {
        return setting.type() == SettingType.POINTS ? "0.5" : "1";
    }

    /** Those that are ticked come first, so that saving keeps their order. */
    public List<String> ticks() {
        return Stream.concat(SettingValues.items(value).stream(), setting.choices().stream())
                .distinct()
                .toList();
    }

    public boolean has(String choice) {
        return SettingValues.items(value).contains(choice) || value.equals(choice);
    }
}
