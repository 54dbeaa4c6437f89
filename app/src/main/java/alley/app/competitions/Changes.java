package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.CardTable;
import alley.app.competitions.words.Differences;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Amendment;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.log.Change;
import alley.competition.log.Log;
import alley.competition.log.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Works out the host's actions on competitions, and stores them. Each is one change, stored whole or not at all. */
record Changes(Competitions all) {
    private static final int MOST_TRIES = 5;

    /**
     * An action that has been worked out.
     *
     * @param basis the state of the log and the names that it was worked out from
     * @param names says who must be enrolled before it can be stored
     */
    private record Draft(
            String basis, TypedNames names, Optional<CheckedChange> change, Competitions.Outcome outcome) {}

    /** The id is 0 for a competition that is new, whose log is not stored yet. */
    Competitions.Outcome apply(long id, Function<Sql, Log> log, Action action) {
        if (action.trial()) {
            return all.store()
                    .read(sql -> draft(sql, id, log.apply(sql), action, true))
                    .outcome();
        }
        Competitions.Outcome outcome =
                action.origin() == Change.Origin.IMPORT ? applyPrepared(id, log, action) : applyLocked(id, log, action);
        all.backlog().clear();
        return outcome;
    }

    private Competitions.Outcome applyLocked(long id, Function<Sql, Log> log, Action action) {
        return all.store().write(sql -> apply(sql, id, log.apply(sql), action));
    }

    /** The same, as part of a larger transaction. */
    Competitions.Outcome apply(Sql sql, long id, Log log, Action action) {
        return store(sql, draft(sql, id, log, action, false), action);
    }

    /** An import can take seconds, so it is worked out while balls go on, and again if the competition changes meanwhile. */
    private Competitions.Outcome applyPrepared(long id, Function<Sql, Log> log, Action action) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Draft draft = all.store().read(sql -> draft(sql, id, log.apply(sql), action, true));
            if (draft.names().hasNewNamesake()) {
                break;
            }
            if (!draft.names().toEnrol().isEmpty()) {
                all.store()
                        .inBatches(
                                draft.names().toEnrol(),
                                (sql, batch) -> batch.forEach(name -> Bowlers.enrol(sql, name)));
                continue;
            }
            Optional<Competitions.Outcome> stored = all.store()
                    .write(sql -> basis(sql, id).equals(draft.basis())
                            ? Optional.of(store(sql, draft, action))
                            : Optional.empty());
            if (stored.isPresent()) {
                return stored.get();
            }
        }
        return applyLocked(id, log, action);
    }

    private String basis(Sql sql, long id) {
        return all.logs().head(sql, id) + " " + Bowlers.revision(sql);
    }

    private Draft draft(Sql sql, long id, Log log, Action action, boolean onlyReading) {
        Competition competition = log.competition();
        Season season = all.seasons().of(sql, competition, Set.of(action.week()));
        TypedNames names = new TypedNames(sql, season, action.samePeople(), onlyReading);
        Editing editing = new Editing(sql, log, season, all, names);
        action.edit().accept(editing);
        // A withdrawn week follows lanes that were not loaded, and changes no card that could be checked.
        if (editing.competition().published() >= competition.published()) {
            Checks.check(editing);
        }
        if (!editing.conflicts().isEmpty()) {
            throw new Problem(ErrorCode.CONFLICTS, "league.conflicts", Message.lines(editing.conflicts()));
        }
        List<SamePeople.Question> namesakes = new Namesakes(sql, all.logs(), action.samePeople()).joiningIn(editing);
        if (action.samePeople().mode() == SamePeople.Mode.ASK && !namesakes.isEmpty()) {
            throw Namesakes.question(namesakes);
        }
        List<Step> steps = action.trial() || !names.toEnrol().isEmpty()
                ? List.of()
                : Step.between(id == 0 ? Competition.NONE : competition, editing.competition());
        Optional<CheckedChange> change = Optional.empty();
        if (!steps.isEmpty()) {
            CompetitionLog.Ready ready =
                    all.logs().prepare(id == 0 ? null : log, new Change.Edit(action.origin(), steps));
            change = Optional.of(CheckedChange.of(ready, editing.before(), editing.season(), editing.labels()));
        }
        Optional<Amendment> amendment =
                change.isPresent() ? change.get().amendment() : Amendment.between(editing.before(), editing.season());
        Competitions.Outcome outcome = new Competitions.Outcome(
                id,
                inWords(id, editing),
                amendment.map(each -> AmendmentWords.of(each, editing.labels())),
                CardTable.changed(editing.before(), editing.season(), editing.labels()),
                namesakes);
        return new Draft(basis(sql, id), names, change, outcome);
    }

    private static List<Message> inWords(long id, Editing editing) {
        List<Message> changes =
                new ArrayList<>(Differences.between(editing.before(), editing.season(), editing.labels()));
        if (id == 0) {
            changes.add(0, Message.of("league.created", editing.competition().name()));
        } else if (changes.isEmpty()) {
            changes.add(Message.of("league.no-change"));
        }
        changes.addAll(editing.notes());
        changes.addAll(
                editing.kind().questions(editing.season(), editing.labels()).values());
        return changes;
    }

    /** An edit that changes nothing is not logged. */
    private Competitions.Outcome store(Sql sql, Draft draft, Action action) {
        Competitions.Outcome outcome = draft.outcome();
        if (draft.change().isEmpty()) {
            return outcome;
        }
        CheckedChange change = draft.change().get();
        long id = outcome.id() == 0
                ? all.logs().create(sql, change.after().competition().name())
                : outcome.id();
        change.store(sql, all, id, action.amending());
        return new Competitions.Outcome(
                id, outcome.changes(), outcome.amendment(), outcome.cards(), outcome.namesakes());
    }
}
