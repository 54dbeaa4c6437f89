package alley.app.competitions.files;

import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.Format;
import alley.competition.roster.Dated;
import alley.competition.roster.Since;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import alley.competition.side.SideGameSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The rules of a competition that a settings file leaves as they are, because it doesn't name them. */
record KeptRules(SettingsFile file, Competition old) {
    /** The file's rules for each week, with those that it leaves. */
    Dated<Format> addTo(Dated<Format> formats) {
        SortedSet<Integer> weeks = new TreeSet<>();
        formats.entries().forEach(entry -> weeks.add(entry.since().week()));
        old.formats().entries().forEach(entry -> weeks.add(entry.since().week()));
        Dated<Format> all = Dated.none();
        for (int week : weeks) {
            Settings before = old.format(week).settings();

            Settings rules = formats.in(week, old)
                    .orElseThrow()
                    .settings()
                    .with(new Settings(before.only(this::isKept).given()));
            for (String list : Settings.LISTS) {
                rules = withKeptItems(rules, before, list);
            }
            try {
                all = all.with(
                        Since.week(week),
                        rules.equals(before) ? old.format(week) : file.catalog().read(rules));
            } catch (Problem fault) {
                throw new Problem("common.in-file", file.file(), fault);
            }
        }
        return all.tidied(old);
    }

    /** The treasurer sets the money on another page, so a file changes only the money settings that it names. */
    private boolean isKept(Setting setting) {
        return setting.isAboutMoney()
                && file.weeks().values().stream().noneMatch(week -> week.given().containsKey(setting));
    }

    /** An event or a side game that has entries always stays. The other side games stay if the file lists none. */
    private Settings withKeptItems(Settings rules, Settings before, String list) {
        boolean listsNone =
                file.weeks().values().stream().noneMatch(week -> week.lists().containsKey(list));
        List<Settings> items = new ArrayList<>(rules.list(list));
        for (Settings item : before.list(list)) {
            String name = item.text(Setting.nameIn(list));
            boolean hasEntries = old.entries().all().keySet().stream()
                    .anyMatch(key -> key.name().equals(name));
            boolean hasItsEvent = item.is(SideGameSettings.EVENT, "")
                    || rules.item(Settings.EVENTS, item.text(SideGameSettings.EVENT))
                            .isPresent();
            if (rules.item(list, name).isEmpty() && (hasEntries || (listsNone && hasItsEvent))) {
                items.add(item);
            }
        }
        return items.isEmpty() ? rules : rules.withList(list, items);
    }
}
