package alley.app.competitions.ui;

import static java.util.Objects.requireNonNull;

import alley.app.competitions.CompetitionDraft;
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

/** The forms for a competition's events or side games: a form for each, and an empty form to add another. */
public record RuleListView(String path, int seen, String list, List<ItemForm> items, EffectiveSessionField from) {

    /** The form for one event or side game. The name is empty in the form that adds one. */
    public record ItemForm(String name, List<SettingField> fields, List<CollapsibleGroup> folds) {}

    /** A group of fields that starts collapsed, unless one of them differs from its default. */
    public record CollapsibleGroup(SettingField.Group group, boolean open) {}

    public static void add(EditRoutes edits) {
        for (String list : Settings.LISTS) {
            String path = "/rules/" + list;
            edits.reloading(path, (ctx, draft) -> save(ctx, new RuleListEditor(draft, list, EditRoutes.from(ctx))));
            edits.reloading(path + "/remove", (ctx, draft) -> {
                new RuleListEditor(draft, list, EditRoutes.from(ctx)).remove(RequestFields.text(ctx, "was"));
            });
        }
    }

    private static void save(Context ctx, RuleListEditor lists) {
        CompetitionDraft draft = lists.draft();
        MoneyFormat amounts = MoneyFormat.of(draft.competition());
        Settings typed = SettingField.read(ctx, draft.module().definition().settings(), amounts);
        String was = RequestFields.text(ctx, "was");
        if (was.isEmpty()) {
            lists.add(typed);
        } else {
            lists.save(was, typed, EditRoutes.form(ctx, draft), RequestFields.number(ctx, "shown", lists.from()));
        }
    }

    public static RuleListView of(CompetitionSnapshot snapshot, String list, int session) {
        Format format = snapshot.competition().format(session);
        MoneyFormat amounts = MoneyFormat.of(snapshot.competition());
        List<ItemForm> items = new ArrayList<>();
        List<Settings> listed = new ArrayList<>(format.settings().list(list));
        listed.add(Settings.NONE);
        for (Settings item : listed) {
            Map<String, List<SettingField>> groups = new LinkedHashMap<>();
            for (Setting setting : snapshot.module().definition().settings()) {
                if (setting.table().equals(list)) {
                    groups.computeIfAbsent(setting.section(), same -> new ArrayList<>())
                            .add(SettingField.of(setting, item, amounts));
                }
            }
            List<SettingField> first = requireNonNull(groups.remove(list));
            List<CollapsibleGroup> folds = new ArrayList<>();
            groups.forEach((key, fields) -> {
                Stream<Setting> settings = fields.stream().map(SettingField::setting);
                boolean inUse = settings.anyMatch(setting -> !item.is(setting, setting.defaultValue()));
                folds.add(
                        new CollapsibleGroup(new SettingField.Group(Message.of("league.group." + key), fields), inUse));
            });
            items.add(new ItemForm(item.text(Setting.nameIn(list)), first, folds));
        }
        String path = EditRoutes.path(snapshot.id()) + "/rules/" + list;
        return new RuleListView(
                path, snapshot.log().number(), list, items, EffectiveSessionField.of(snapshot, session));
    }
}
