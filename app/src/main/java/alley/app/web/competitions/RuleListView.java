package alley.app.web.competitions;

import static java.util.Objects.requireNonNull;

import alley.app.competitions.Opened;
import alley.app.competitions.RuleLists;
import alley.app.competitions.rules.Amounts;
import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.competitions.rules.Takes;
import alley.app.text.Message;
import alley.app.web.http.Fields;
import alley.competition.Format;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The forms for a competition's events or its side games: one for each, and an empty one. */
public record RuleListView(String path, int seen, String list, List<Item> items, FromWeek from) {
    private static final Set<Setting> OF_A_SUM = Set.of(Setting.SUM_OF, Setting.BEST, Setting.OPTIONAL);
    private static final Set<Setting> OF_A_ROUND =
            Set.of(Setting.AFTER, Setting.CUT, Setting.PLAY, Setting.CARRY, Setting.WIN_BONUS, Setting.TIE_BONUS);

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
        Settings typed = SettingField.read(ctx, Amounts.of(lists.editing().competition()));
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
        for (Settings item : Stream.concat(Formats.write(format).list(list).stream(), Stream.of(Settings.NONE))
                .toList()) {
            Map<String, List<SettingField>> groups = new LinkedHashMap<>();
            for (Setting setting : Setting.values()) {
                if (setting.table().equals(list) && (setting != Setting.SIDE_EVENT || !format.hasSeason())) {
                    groups.computeIfAbsent(groupOf(setting), same -> new ArrayList<>())
                            .add(SettingField.of(setting, item, amounts));
                }
            }
            List<SettingField> first = requireNonNull(groups.remove(""));
            List<Fold> folds = new ArrayList<>();
            groups.forEach((key, fields) -> folds.add(new Fold(
                    new SettingField.Group(Message.of(key), fields),
                    fields.stream()
                            .map(SettingField::setting)
                            .anyMatch(
                                    setting -> !item.is(setting, setting.takes().usual())))));
            items.add(new Item(item.text(Setting.nameIn(list)), first, folds));
        }
        return new RuleListView(
                Edits.path(opened.id()) + "/rules/" + list,
                opened.log().number(),
                list,
                items,
                FromWeek.of(opened, week));
    }

    private static String groupOf(Setting setting) {
        if (OF_A_SUM.contains(setting) || OF_A_ROUND.contains(setting)) {
            return OF_A_SUM.contains(setting) ? "tournament.as-sum" : "tournament.as-round";
        }
        if (setting == Setting.EVENT_AWARDS || setting == Setting.EVENT_ONE_AWARD) {
            return "club.awards";
        }
        return setting != Setting.SIDE_FEE
                        && setting != Setting.EVENT_FEE
                        && (setting.type().isMoney() || setting.type() == Takes.Type.PERCENTS)
                ? "side.prizes"
                : "";
    }
}
