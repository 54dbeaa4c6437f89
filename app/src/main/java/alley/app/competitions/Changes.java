package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.CardTable;
import alley.app.competitions.words.Differences;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.store.Sql;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Amendment;
import alley.competition.Competition;
import alley.competition.log.Change;
import alley.competition.log.Log;
import alley.competition.log.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out the host's actions on competitions, and stores them. Each is one change, stored whole or not at all. */
record Changes(Competitions all) {
    private static final int MOST_TRIES = 5;

    /**
     * An action that has been worked out.
     *
     * @param basis the state of the log and the names that it was worked out from
     * @param strangers the bowlers who must be enrolled before it can be stored
     */
    private record Draft(
            String basis, List<String> strangers, Optional<Storable> change, Competitions.Outcome outcome) {}

    /** A change with the weeks that it alters. */
    record Storable(CompetitionLog.Ready ready, Set<Integer> weeks) {
        static Storable of(@Nullable Log log, Change change) {
            CompetitionLog.Ready ready = CompetitionLog.prepare(log, change);
            return new Storable(
                    ready,
                    WeekFollower.changedWeeks(
                            ready.next().before(), ready.next().competition()));
        }
    }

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
        return all.store().write(sql -> store(sql, draft(sql, id, log.apply(sql), action, false), action));
    }

    /** An import can take seconds, so it is worked out while balls go on, and again if the competition changes meanwhile. */
    private Competitions.Outcome applyPrepared(long id, Function<Sql, Log> log, Action action) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Draft draft = all.store().read(sql -> draft(sql, id, log.apply(sql), action, true));
            if (!draft.strangers().isEmpty()) {
                all.store()
                        .inBatches(draft.strangers(), (sql, names) -> names.forEach(name -> Bowlers.enrol(sql, name)));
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
        Editing editing = new Editing(
                sql,
                log,
                all.seasons().of(sql, competition, Set.of(action.week())),
                all::kindOf,
                onlyReading,
                all.today());
        action.edit().accept(editing);
        // A withdrawn week follows lanes that were not loaded, and changes no card that could be checked.
        if (editing.competition().published() >= competition.published()) {
            Checks.check(editing);
        }
        List<Step> steps = action.trial() || !editing.strangers().isEmpty()
                ? List.of()
                : Step.between(id == 0 ? Competition.NONE : competition, editing.competition());
        Optional<Storable> change = steps.isEmpty()
                ? Optional.empty()
                : Optional.of(Storable.of(id == 0 ? null : log, new Change.Edit(action.origin(), steps)));
        return new Draft(basis(sql, id), editing.strangers(), change, outcome(id, editing));
    }

    private static Competitions.Outcome outcome(long id, Editing editing) {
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
        Optional<Message> amendment = Amendment.between(editing.before().competition(), editing.competition())
                .map(each -> AmendmentWords.of(each, editing.labels()));
        return new Competitions.Outcome(
                id, changes, amendment, CardTable.changed(editing.before(), editing.season(), editing.labels()));
    }

    /** An edit that changes nothing is not logged. */
    private Competitions.Outcome store(Sql sql, Draft draft, Action action) {
        Competitions.Outcome outcome = draft.outcome();
        if (draft.change().isEmpty()) {
            return outcome;
        }
        Storable change = draft.change().get();
        long id = outcome.id() == 0
                ? all.logs().create(sql, change.ready().next().competition().name())
                : outcome.id();
        append(sql, id, change, action.amending());
        return new Competitions.Outcome(id, outcome.changes(), outcome.amendment(), outcome.cards());
    }

    Log append(Sql sql, long id, Storable change, Competitions.Amending amending) {
        Log next = all.logs().append(sql, id, change.ready(), all.clock().instant());
        if (amending == Competitions.Amending.ASK && change.ready().amends() > 0) {
            throw amendment(sql, next);
        }
        all.backlog().add(sql, id, next.before(), next.competition(), change.weeks());
        Map<String, String> moved = new HashMap<>();
        for (int week : change.weeks()) {
            Map<String, Integer> were = lanesOf(next.before(), week);
            lanesOf(next.competition(), week).forEach((series, lane) -> {
                if (lane > 0 && !lane.equals(were.get(series))) {
                    moved.put(series, String.valueOf(lane));
                }
            });
        }
        all.holds().move(sql, moved);
        return next;
    }

    /** The refusal that asks the host, with what the change would move. */
    private Problem amendment(Sql sql, Log next) {
        Competition after = next.competition();
        Labels labels = new Labels(after, bowler -> Labels.lookUp(sql, bowler));
        List<Message> effects = new ArrayList<>();
        effects.add(AmendmentWords.of(Amendment.between(next.before(), after).orElseThrow(), labels));
        effects.addAll(all.kindOf(after)
                .questions(all.seasons().of(sql, after, Set.of()), labels)
                .values());
        return new Problem("history.amendment", HistoryEntry.summaryOf(next, labels), Message.lines(effects));
    }

    /** Where each of a week's series belongs. */
    private static Map<String, Integer> lanesOf(Competition competition, int week) {
        Map<String, Integer> lanes = new HashMap<>();
        competition
                .week(week)
                .forEach(card -> card.series()
                        .ifPresent(series -> lanes.put(series, Nights.laneOf(Nights.matchOf(competition, card)))));
        return lanes;
    }
}
