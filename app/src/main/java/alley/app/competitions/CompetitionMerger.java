package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.games.StoredGames;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.core.Amendment;
import alley.competition.core.BowlerClash;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import alley.competition.log.Change;
import alley.competition.log.ChangeLog;
import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/** Brings a merge of two bowlers, or its undoing, into every competition that knows either of them. */
public record CompetitionMerger(Competitions competitions, Competitions.Amending amending) {
    /**
     * Follows it in its transaction, and refuses it whole if any competition does.
     *
     * @param changeBowlers makes the change in the table of bowlers, by which the lanes' names are read
     * @return what it amended, a message for each competition
     */
    public List<Message> follow(Sql sql, long gone, long kept, boolean undone, Runnable changeBowlers) {
        Change.Merge merge = new Change.Merge(new BowlerId(gone), new BowlerId(kept));
        String goneName = Bowlers.nameOf(sql, gone);
        Map<Long, Results> before = new LinkedHashMap<>();
        for (long id : competitions.logs().ids(sql)) {
            competitions
                    .logs()
                    .readable(sql, id)
                    .filter(log -> log.names(merge.gone())
                            || log.names(merge.kept())
                            || !sessionsOnLanes(sql, id, merge).isEmpty())
                    .ifPresent(
                            log -> before.put(id, competitions.resultsLoader().of(sql, log.competition(), Set.of())));
        }
        changeBowlers.run();
        List<Message> amendments = new ArrayList<>();
        before.forEach((id, results) -> {
            Labels labels = new Labels(
                    results.competition(),
                    competitions.catalog(),
                    bowler -> !undone && bowler.equals(merge.gone())
                            ? goneName
                            : Labels.lookUp(sql, results.competition(), bowler));
            follow(sql, id, results, merge, undone, labels)
                    .ifPresent(amendment -> amendments.add(Message.of(
                            "common.lines", results.competition().name(), AmendmentWords.of(amendment, labels))));
        });
        if (amending == Competitions.Amending.ASK && !amendments.isEmpty()) {
            Message what = Message.of(
                    undone ? "history.will-unmerge" : "history.will-merge",
                    Bowlers.nameOf(sql, kept),
                    undone ? Bowlers.nameOf(sql, gone) : goneName);
            throw new Problem(ErrorCode.AMENDMENT, "history.amendment", what, Message.lines(amendments));
        }
        return amendments;
    }

    private Optional<Amendment> follow(
            Sql sql, long id, Results before, Change.Merge merge, boolean undone, Labels labels) {
        ChangeLog log = competitions.logs().find(sql, id);
        OptionalInt made = log.numberOfMerge(merge.gone(), merge.kept());
        Optional<CompetitionLog.ReadyChange> ready = Optional.empty();
        if (undone ? made.isPresent() : log.names(merge.gone())) {
            ready = Optional.of(competitions.logs().prepare(log, undone ? new Change.Unmerge(made.getAsInt()) : merge));
        }
        Competition competition =
                ready.map(CompetitionLog.ReadyChange::next).orElse(log).competition();
        Results after = competitions.resultsLoader().of(sql, competition, Set.of());
        Optional<CheckedChange> change = ready.map(each -> CheckedChange.of(each, before, after, labels));
        if (!undone) {
            CheckedChange.refuse(BowlerClash.inScores(before, after, merge.gone(), merge.kept()), competition, labels);
        }
        // The host is asked once, about all competitions together.
        change.ifPresent(each -> each.store(sql, competitions, id, Competitions.Amending.AGREED));
        competitions.pendingUpdates().add(sql, id, competition, competition, sessionsOnLanes(sql, id, merge));
        return change.flatMap(CheckedChange::amendment);
    }

    /** The lanes may know one of the two where the log doesn't. */
    private static Set<Integer> sessionsOnLanes(Sql sql, long id, Change.Merge merge) {
        Set<Integer> sessions = new TreeSet<>();
        for (BowlerId bowler : List.of(merge.gone(), merge.kept())) {
            sessions.addAll(sql.list(
                    "SELECT DISTINCT week FROM game g WHERE competition = ?2 AND match IS NOT NULL AND "
                            + StoredGames.OF_BOWLER,
                    row -> row.getInt(1),
                    bowler.value(),
                    id));
        }
        return sessions;
    }
}
