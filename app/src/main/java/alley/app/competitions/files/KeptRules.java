package alley.app.competitions.files;

import alley.app.text.Problem;
import alley.competition.core.Competition;
import alley.competition.core.Format;
import alley.competition.roster.Dated;
import alley.competition.roster.StartsFrom;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import alley.competition.sidegames.SideGameSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The rules of a competition that a settings file leaves as they are, because it doesn't name them. */
record KeptRules(SettingsFile file, Competition old) {
    /** The file's rules for each week, with those that it leaves. */
    Dated<Format> addTo(Dated<Format> formats) {
        SortedSet<Integer> sessions = new TreeSet<>();
        formats.entries().forEach(entry -> sessions.add(entry.since().session()));
        old.formats().entries().forEach(entry -> sessions.add(entry.since().session()));
        Dated<Format> all = Dated.none();
        for (int session : sessions) {
            Settings before = old.format(session).settings();

            Settings rules = formats.in(session, old)
                    .orElseThrow()
                    .settings()
                    .with(new Settings(before.only(this::isKept).given()));
            for (String list : Settings.LISTS) {
                rules = withKeptItems(rules, before, list);
            }
            try {
                all = all.with(
                        StartsFrom.session(session),
                        rules.equals(before)
                                ? old.format(session)
                                : file.catalog().read(rules));
            } catch (Problem fault) {
                throw new Problem("common.in-file", file.file(), fault);
            }
        }
        return all.tidied(old);
    }

    /** The treasurer sets the money on another page, so a file changes only the money settings that it names. */
    private boolean isKept(Setting setting) {
        return setting.isAboutMoney()
                && file.sessions().values().stream()
                        .noneMatch(session -> session.given().containsKey(setting));
    }

    /** An event or a side game that has entries always stays. The other side games stay if the file lists none. */
    private Settings withKeptItems(Settings rules, Settings before, String list) {
        boolean listsNone = file.sessions().values().stream()
                .noneMatch(session -> session.lists().containsKey(list));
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
