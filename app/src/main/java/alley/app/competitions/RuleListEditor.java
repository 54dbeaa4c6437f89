package alley.app.competitions;

import alley.app.text.Problem;
import alley.competition.core.Competition;
import alley.competition.settings.Setting;
import alley.competition.settings.Settings;
import alley.competition.sidegames.PotEntrants;
import alley.competition.sidegames.PotEntries;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds, changes and removes one event or side game. What refers to it by name follows a new name. */
public record RuleListEditor(CompetitionDraft draft, String list, int from) {

    /** Adds one after the others. */
    public void add(Settings item) {
        String name = item.text(Setting.nameIn(list));
        if (rules(draft.competition(), from).item(list, name).isPresent()) {
            throw new Problem("league.taken", name);
        }
        changeEachSession(rules -> rules.item(list, name).isPresent()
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
    public void save(String was, Settings typed, FormEdit form, int shownSession) {
        Settings shown = item(form.seen(), shownSession, was);
        Settings edited = typed.changedFrom(shown);
        form.compare(
                edited, rules(form.seen(), from).item(list, was).orElse(shown), item(draft.competition(), from, was));
        String name = shown.with(edited).text(Setting.nameIn(list));
        changeEachSession(rules -> {
            List<Settings> items = new ArrayList<>(rules.list(list));
            items.replaceAll(item -> item.is(Setting.nameIn(list), was) ? item.with(edited) : item);
            return draft.module().rules().afterRename(rules.withList(list, items), was, name);
        });
        if (!was.equals(name)) {
            moveEntries(was, Optional.of(name));
            draft.module().renamed(draft, was, name);
        }
    }

    /** Its entries go with it, and so do their fees. A second tap finds nothing to remove. */
    public void remove(String name) {
        changeEachSession(rules -> rules.withList(
                list,
                rules.list(list).stream()
                        .filter(item -> !item.is(Setting.nameIn(list), name))
                        .toList()));
        moveEntries(name, Optional.empty());
    }

    /** Later weeks may have other lists, so the change is made to each and not copied from the first. */
    private void changeEachSession(UnaryOperator<Settings> change) {
        draft.changeRules(from, change);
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
            entries = entries.with(new PotEntries.PotKey(session, was), PotEntrants.NOBODY);
            if (name.isPresent()) {
                entries = entries.with(new PotEntries.PotKey(session, name.get()), entrants);
            }
        }
        draft.set(draft.competition().with(entries));
    }
}
