package alley.app.competitions;

import alley.app.text.ErrorCode;
import alley.app.text.Problem;
import alley.competition.Competition;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import alley.competition.side.Entered;
import alley.competition.side.Entries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds, changes and removes one event or side game. What refers to it by name follows a new name. */
public record RuleLists(Editing editing, String list, int from) {

    /** Adds one after the others. */
    public void add(Settings item) {
        String name = item.text(Setting.nameIn(list));
        if (rules(editing.competition(), from).item(list, name).isPresent()) {
            throw new Problem("league.taken", name);
        }
        changeEachWeek(rules -> rules.item(list, name).isPresent()
                ? rules
                : rules.withList(
                        list,
                        Stream.concat(rules.list(list).stream(), Stream.of(item))
                                .toList()));
    }

    /**
     * Saves the fields that were edited in one's form.
     *
     * @param was the name that it had there
     */
    public void save(String was, Settings typed, FormEdit form, int shownWeek) {
        Settings shown = item(form.seen(), shownWeek, was);
        Settings edited = typed.changedFrom(shown);
        form.compare(
                edited, rules(form.seen(), from).item(list, was).orElse(shown), item(editing.competition(), from, was));
        String name = shown.with(edited).text(Setting.nameIn(list));
        changeEachWeek(rules -> {
            List<Settings> items = new ArrayList<>(rules.list(list));
            items.replaceAll(item -> item.is(Setting.nameIn(list), was) ? item.with(edited) : item);
            return editing.kind().rules().afterRename(rules.withList(list, items), was, name);
        });
        if (!was.equals(name)) {
            moveEntries(was, Optional.of(name));
            editing.kind().renamed(editing, was, name);
        }
    }

    /** Its entries go with it, and so do their fees. A second tap finds nothing to remove. */
    public void remove(String name) {
        changeEachWeek(rules -> rules.withList(
                list,
                rules.list(list).stream()
                        .filter(item -> !item.is(Setting.nameIn(list), name))
                        .toList()));
        moveEntries(name, Optional.empty());
    }

    /** Later weeks may have other lists, so the change is made to each and not copied from the first. */
    private void changeEachWeek(UnaryOperator<Settings> change) {
        editing.changeRules(from, change);
    }

    private static Settings rules(Competition competition, int week) {
        return competition.format(week).settings();
    }

    private Settings item(Competition competition, int week, String name) {
        return rules(competition, week)
                .item(list, name)
                .orElseThrow(() -> new Problem(ErrorCode.STALE_FORM, "common.stale"));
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
