package alley.app.competitions.ui;

import static java.util.Objects.requireNonNull;

import alley.app.competitions.CompetitionSnapshot;
import alley.app.competitions.RuleListEditor;
import alley.app.competitions.rules.MoneyFormat;
import alley.app.text.Message;
import alley.app.web.http.RequestFields;
import alley.competition.core.Format;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The forms for a competition's events or its side games: one for each, and an empty one. */
public record RuleListView(String path, int seen, String list, List<ItemForm> items, FromSession from) {

    /** One form. Its name is empty if it is for a new one. */
    public record ItemForm(String name, List<SettingField> fields, List<Fold> folds) {}

    /** Fields that are one step away, unless they are in use. */
    public record Fold(SettingField.Group group, boolean open) {}

    public static void add(EditRoutes edits) {
        for (String list : Settings.LISTS) {
            edits.reloading(
                    "/rules/" + list, (ctx, draft) -> save(ctx, new RuleListEditor(draft, list, EditRoutes.from(ctx))));
            edits.reloading(
                    "/rules/" + list + "/remove",
                    (ctx, draft) -> new RuleListEditor(draft, list, EditRoutes.from(ctx))
                            .remove(RequestFields.text(ctx, "was")));
        }
    }

    private static void save(Context ctx, RuleListEditor lists) {
        Settings typed = SettingField.read(
                ctx,
                lists.draft().module().rules().settings(),
                MoneyFormat.of(lists.draft().competition()));
        String was = RequestFields.text(ctx, "was");
        if (was.isEmpty()) {
            lists.add(typed);
        } else {
            lists.save(
                    was, typed, EditRoutes.form(ctx, lists.draft()), RequestFields.number(ctx, "shown", lists.from()));
        }
    }

    public static RuleListView of(CompetitionSnapshot snapshot, String list, int session) {
        Format format = snapshot.competition().format(session);
        MoneyFormat amounts = MoneyFormat.of(snapshot.competition());
        List<ItemForm> items = new ArrayList<>();
        for (Settings item : Stream.concat(format.settings().list(list).stream(), Stream.of(Settings.NONE))
                .toList()) {
            Map<String, List<SettingField>> groups = new LinkedHashMap<>();
            for (Setting setting : snapshot.module().rules().settings()) {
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
            items.add(new ItemForm(item.text(Setting.nameIn(list)), first, folds));
        }
        return new RuleListView(
                EditRoutes.path(snapshot.id()) + "/rules/" + list,
                snapshot.log().number(),
                list,
                items,
                FromSession.of(snapshot, session));
    }
}
