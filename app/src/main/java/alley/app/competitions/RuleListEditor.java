package alley.app.competitions;

import alley.app.text.Problem;
import alley.competition.core.Competition;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import alley.competition.sidegames.PotEntrants;
import alley.competition.sidegames.PotEntries;
import alley.competition.sidegames.PotEntries.PotKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Adds, changes or removes an event or a side game, and keeps references to its name up to date. Later sessions may
 * have other lists, so each change is applied to every session's own list.
 */
public record RuleListEditor(CompetitionDraft draft, String list, int from) {

    public void add(Settings item) {
        String name = item.text(Setting.nameIn(list));
        if (rules(draft.competition(), from).item(list, name).isPresent()) {
            throw new Problem("league.taken", name);
        }
        draft.changeRules(from, rules -> {
            List<Settings> items = new ArrayList<>(rules.list(list));
            items.add(item);
            return rules.item(list, name).isPresent() ? rules : rules.withList(list, items);
        });
    }

    /** Saves the edited fields of the event or side game that the form showed under the name {@code was}. */
    public void save(String was, Settings typed, FormEdit form, int shownSession) {
        Settings shown = item(form.seen(), shownSession, was);
        Settings edited = typed.changedFrom(shown);
        form.compare(
                edited, rules(form.seen(), from).item(list, was).orElse(shown), item(draft.competition(), from, was));
        String name = shown.with(edited).text(Setting.nameIn(list));
        draft.changeRules(from, rules -> {
            List<Settings> items = new ArrayList<>(rules.list(list));
            items.replaceAll(item -> item.is(Setting.nameIn(list), was) ? item.with(edited) : item);
            return draft.module().definition().afterRename(rules.withList(list, items), was, name);
        });
        if (!was.equals(name)) {
            moveEntries(was, Optional.of(name));
            draft.module().renamed(draft, was, name);
        }
    }

    /** Removes an event or a side game with its entries and their fees. Removing it twice does no harm. */
    public void remove(String name) {
        draft.changeRules(from, rules -> {
            List<Settings> items = new ArrayList<>(rules.list(list));
            items.removeIf(item -> item.is(Setting.nameIn(list), name));
            return rules.withList(list, items);
        });
        moveEntries(name, Optional.empty());
    }

    private static Settings rules(Competition competition, int session) {
        return competition.format(session).settings();
    }

    private Settings item(Competition competition, int session, String name) {
        return rules(competition, session).item(list, name).orElseThrow(Problem::staleForm);
    }

    private void moveEntries(String was, Optional<String> name) {
        PotEntries entries = draft.competition().entries();
        for (int session = from; session <= Competition.MAX_SESSIONS; session++) {
            PotEntrants entrants = entries.of(session, was);
            entries = entries.with(new PotKey(session, was), PotEntrants.NOBODY);
            if (name.isPresent()) {
                entries = entries.with(new PotKey(session, name.get()), entrants);
            }
        }
        draft.set(draft.competition().with(entries));
    }
}
