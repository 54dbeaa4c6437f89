package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.CardPreview;
import alley.app.competitions.words.Differences;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.core.Amendment;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.log.Change;
import alley.competition.log.ChangeLog;
import alley.competition.log.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Works out the host's actions on competitions, and stores them. Each is one change, stored whole or not at all. */
record ActionRunner(Competitions competitions) {
    private static final int MAX_TRIES = 5;

    /**
     * An action that has been worked out.
     *
     * @param basis the state of the log and the names that it was worked out from
     * @param names says who must be enrolled before it can be stored
     */
    private record PreparedChange(
            String basis, TypedNames names, Optional<CheckedChange> change, Competitions.ChangeOutcome outcome) {}

    /** The id is 0 for a competition that is new, whose log is not stored yet. */
    Competitions.ChangeOutcome apply(long id, Function<Sql, ChangeLog> log, HostAction action) {
        if (action.trial()) {
            return competitions
                    .store()
                    .read(sql -> prepared(sql, id, log.apply(sql), action, true))
                    .outcome();
        }
        Competitions.ChangeOutcome outcome =
                action.origin() == Change.Origin.IMPORT ? applyPrepared(id, log, action) : applyLocked(id, log, action);
        competitions.pendingUpdates().clear();
        return outcome;
    }

    private Competitions.ChangeOutcome applyLocked(long id, Function<Sql, ChangeLog> log, HostAction action) {
        return competitions.store().write(sql -> apply(sql, id, log.apply(sql), action));
    }

    /** The same, as part of a larger transaction. */
    Competitions.ChangeOutcome apply(Sql sql, long id, ChangeLog log, HostAction action) {
        return store(sql, prepared(sql, id, log, action, false), action);
    }

    /** An import can take seconds, so it is worked out while balls go on, and again if the competition changes meanwhile. */
    private Competitions.ChangeOutcome applyPrepared(long id, Function<Sql, ChangeLog> log, HostAction action) {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            PreparedChange prepared = competitions.store().read(sql -> prepared(sql, id, log.apply(sql), action, true));
            if (prepared.names().hasNewNamesake()) {
                break;
            }
            if (!prepared.names().toEnrol().isEmpty()) {
                competitions
                        .store()
                        .inBatches(
                                prepared.names().toEnrol(),
                                (sql, batch) -> batch.forEach(name -> Bowlers.enrol(sql, name)));
                continue;
            }
            Optional<Competitions.ChangeOutcome> stored = competitions
                    .store()
                    .write(sql -> basis(sql, id).equals(prepared.basis())
                            ? Optional.of(store(sql, prepared, action))
                            : Optional.empty());
            if (stored.isPresent()) {
                return stored.get();
            }
        }
        return applyLocked(id, log, action);
    }

    private String basis(Sql sql, long id) {
        return competitions.logs().head(sql, id) + " " + Bowlers.revision(sql);
    }

    private PreparedChange prepared(Sql sql, long id, ChangeLog log, HostAction action, boolean onlyReading) {
        Competition competition = log.competition();
        Results results = competitions.resultsLoader().of(sql, competition, Set.of(action.session()));
        TypedNames names = new TypedNames(sql, results, action.samePeople(), onlyReading);
        CompetitionDraft draft = new CompetitionDraft(sql, log, results, competitions, names);
        action.edit().accept(draft);
        // A withdrawn week follows lanes that were not loaded, and changes no card that could be checked.
        if (draft.competition().published() >= competition.published()) {
            EditChecks.check(draft);
        }
        if (!draft.conflicts().isEmpty()) {
            throw new Problem(ErrorCode.CONFLICTS, "league.conflicts", Message.lines(draft.conflicts()));
        }
        List<NamesakeAnswers.Namesake> namesakes =
                new Namesakes(sql, competitions.logs(), action.samePeople()).joiningIn(draft);
        if (action.samePeople().mode() == NamesakeAnswers.Mode.ASK && !namesakes.isEmpty()) {
            throw Namesakes.question(namesakes);
        }
        List<Step> steps = action.trial() || !names.toEnrol().isEmpty()
                ? List.of()
                : Step.between(id == 0 ? Competition.NONE : competition, draft.competition());
        Optional<CheckedChange> change = Optional.empty();
        if (!steps.isEmpty()) {
            CompetitionLog.ReadyChange ready =
                    competitions.logs().prepare(id == 0 ? null : log, new Change.Edit(action.origin(), steps));
            change = Optional.of(CheckedChange.of(ready, draft.before(), draft.results(), draft.labels()));
        }
        Optional<Amendment> amendment =
                change.isPresent() ? change.get().amendment() : Amendment.between(draft.before(), draft.results());
        Competitions.ChangeOutcome outcome = new Competitions.ChangeOutcome(
                id,
                inWords(id, draft),
                amendment.map(each -> AmendmentWords.of(each, draft.labels())),
                CardPreview.changed(draft.before(), draft.results(), draft.labels()),
                namesakes);
        return new PreparedChange(basis(sql, id), names, change, outcome);
    }

    private static List<Message> inWords(long id, CompetitionDraft draft) {
        List<Message> changes = new ArrayList<>(Differences.between(draft.before(), draft.results(), draft.labels()));
        if (id == 0) {
            changes.add(0, Message.of("league.created", draft.competition().name()));
        } else if (changes.isEmpty()) {
            changes.add(Message.of("league.no-change"));
        }
        changes.addAll(draft.notes());
        changes.addAll(draft.module().questions(draft.results(), draft.labels()).values());
        return changes;
    }

    /** An edit that changes nothing is not logged. */
    private Competitions.ChangeOutcome store(Sql sql, PreparedChange prepared, HostAction action) {
        Competitions.ChangeOutcome outcome = prepared.outcome();
        if (prepared.change().isEmpty()) {
            return outcome;
        }
        CheckedChange change = prepared.change().get();
        long id = outcome.id() == 0
                ? competitions.logs().create(sql, change.after().competition().name())
                : outcome.id();
        change.store(sql, competitions, id, action.amending());
        return new Competitions.ChangeOutcome(
                id, outcome.changes(), outcome.amendment(), outcome.cards(), outcome.namesakes());
    }
}
