package alley.app.web.competitions;

import static java.util.Objects.requireNonNull;

import alley.app.competitions.Opened;
import alley.app.competitions.RuleLists;
import alley.app.competitions.rules.Amounts;
import alley.app.text.Message;
import alley.app.web.http.Fields;
import alley.competition.Format;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The forms for a competition's events or its side games: one for each, and an empty one. */
public record RuleListView(String path, int seen, String list, List<Item> items, FromWeek from) {

    /** One form. Its name is empty if it is for a new one. */
    public record Item(String name, List<SettingField> fields, List<Fold> folds) {}

    /** Fields that are one step away, unless they are in use. */
    public record Fold(SettingField.Group group, boolean open) {}

    public static void add(Edits edits) {
        for (String list : Settings.LISTS) {
            edits.reloading(
                    "/rules/" + list, (ctx, editing) -> save(ctx, new RuleLists(editing, list, Edits.from(ctx))));
            edits.reloading(
                    "/rules/" + list + "/remove",
                    (ctx, editing) -> new RuleLists(editing, list, Edits.from(ctx)).remove(Fields.text(ctx, "was")));
        }
    }

    private static void save(Context ctx, RuleLists lists) {
        Settings typed = SettingField.read(
                ctx,
                lists.editing().kind().rules().settings(),
                Amounts.of(lists.editing().competition()));
        String was = Fields.text(ctx, "was");
        if (was.isEmpty()) {
            lists.add(typed);
        } else {
            lists.save(was, typed, Edits.form(ctx, lists.editing()), Fields.number(ctx, "shown", lists.from()));
        }
    }

    public static RuleListView of(Opened opened, String list, int week) {
        Format format = opened.competition().format(week);
        Amounts amounts = Amounts.of(opened.competition());
        List<Item> items = new ArrayList<>();
        for (Settings item : Stream.concat(format.settings().list(list).stream(), Stream.of(Settings.NONE))
                .toList()) {
            Map<String, List<SettingField>> groups = new LinkedHashMap<>();
            for (Setting setting : opened.kind().rules().settings()) {
                if (setting.table().equals(list)) {
                    groups.computeIfAbsent(setting.section(), same -> new ArrayList<>())
                            .add(SettingField.of(setting, item, amounts));
                }
            }
            List<SettingField> first = requireNonNull(groups.remove(list));
            List<Fold> folds = new ArrayList<>();
            groups.forEach((key, fields) -> folds.add(new Fold(
                    new SettingField.Group(Message.of("league.group." + key), fields),
                    fields.stream()
                            .map(SettingField::setting)
                            .anyMatch(setting -> !item.is(setting, setting.defaultValue())))));
            items.add(new Item(item.text(Setting.nameIn(list)), first, folds));
        }
        return new RuleListView(
                Edits.path(opened.id()) + "/rules/" + list,
                opened.log().number(),
                list,
                items,
                FromWeek.of(opened, week));
    }
}
