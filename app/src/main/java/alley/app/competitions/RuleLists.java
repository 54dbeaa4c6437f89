package alley.app.competitions;

import alley.app.competitions.rules.Formats;
import alley.app.competitions.rules.Setting;
import alley.app.competitions.rules.Settings;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Adds, changes and removes one event or side game. What refers to it by name follows a new name. */
public record RuleLists(Editing editing, String list, int from) {

    /** Puts rules in place of those with an earlier name, or with an empty one after the others. */
    public void save(String was, Settings item) {
        String name = item.text(Setting.nameIn(list));
        Settings rules = Formats.write(editing.competition().format(from));
        List<Settings> items = new ArrayList<>(rules.list(list));
        if (was.isEmpty()) {
            items.add(item);
        } else {
            items.set(indexOf(was, items), item);
        }
        Settings changed = Settings.NONE.withList(list, items);
        if (list.equals(Settings.EVENTS) && !was.isEmpty()) {
            changed = changed.withList(list, renamed(items, was, name))
                    .withList(Settings.SIDES, renamed(rules.list(Settings.SIDES), was, name));
        }
        editing.set(Formats.changed(editing.competition(), from, changed));
        if (!was.isEmpty() && !was.equals(name)) {
            moveEntries(was, Optional.of(name));
            editing.kind().renamed(editing, was, name);
        }
    }

    /** Its entries go with it, and so their fees. */
    public void remove(String name) {
        List<Settings> items = new ArrayList<>(
                Formats.write(editing.competition().format(from)).list(list));
        items.remove(indexOf(name, items));
        editing.set(Formats.changed(editing.competition(), from, Settings.NONE.withList(list, items)));
        moveEntries(name, Optional.empty());
    }

    private int indexOf(String name, List<Settings> items) {
        return IntStream.range(0, items.size())
                .filter(at -> items.get(at).text(Setting.nameIn(list)).equals(name))
                .findFirst()
                .orElseThrow(() -> new Problem("common.stale"));
    }

    private static List<Settings> renamed(List<Settings> items, String was, String name) {
        List<Settings> changed = new ArrayList<>(items);
        for (Setting reference : List.of(Setting.SUM_OF, Setting.AFTER, Setting.SIDE_EVENT)) {
            changed.replaceAll(item -> item.given().containsKey(reference)
                    ? item.with(
                            reference,
                            item.text(reference)
                                    .lines()
                                    .map(each -> each.equals(was) ? name : each)
                                    .collect(Collectors.joining("\n")))
                    : item);
        }
        return changed;
    }

    private void moveEntries(String was, Optional<String> name) {
        Entries entries = editing.competition().entries();
        for (int week = from; week <= Competition.MOST_WEEKS; week++) {
            Entered entered = entries.of(week, was);
            entries = entries.with(new Entries.Key(week, was), Entered.NOBODY);
            if (name.isPresent()) {
                entries = entries.with(new Entries.Key(week, name.get()), entered);
            }
        }
        editing.set(editing.competition().with(entries));
    }
}
