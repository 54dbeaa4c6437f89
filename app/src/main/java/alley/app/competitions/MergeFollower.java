package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.Labels;
import alley.app.games.Bowlers;
import alley.app.games.Games;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Amendment;
import alley.competition.Clash;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.log.Change;
import alley.competition.log.Log;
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
public record MergeFollower(Competitions all, Competitions.Amending amending) {
    /**
     * Follows it in its transaction, and refuses it whole if any competition does.
     *
     * @param changeBowlers makes the change in the table of bowlers, by which the lanes' names are read
     * @return what it amended, a message for each competition
     */
    public List<Message> follow(Sql sql, long gone, long kept, boolean undone, Runnable changeBowlers) {
        Change.Merge merge = new Change.Merge(new BowlerId(gone), new BowlerId(kept));
        String goneName = Bowlers.nameOf(sql, gone);
        Map<Long, Season> before = new LinkedHashMap<>();
        for (long id : all.logs().ids(sql)) {
            all.logs()
                    .readable(sql, id)
                    .filter(log -> log.names(merge.gone())
                            || log.names(merge.kept())
                            || !weeksOnLanes(sql, id, merge).isEmpty())
                    .ifPresent(log -> before.put(id, all.seasons().of(sql, log.competition(), Set.of())));
        }
        changeBowlers.run();
        List<Message> amendments = new ArrayList<>();
        before.forEach((id, season) -> {
            Labels labels = new Labels(
                    season.competition(),
                    all.catalog(),
                    bowler -> !undone && bowler.equals(merge.gone())
                            ? goneName
                            : Labels.lookUp(sql, season.competition(), bowler));
            follow(sql, id, season, merge, undone, labels)
                    .ifPresent(amendment -> amendments.add(Message.of(
                            "common.lines", season.competition().name(), AmendmentWords.of(amendment, labels))));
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
            Sql sql, long id, Season before, Change.Merge merge, boolean undone, Labels labels) {
        Log log = all.logs().find(sql, id);
        OptionalInt made = log.numberOfMerge(merge.gone(), merge.kept());
        Optional<CompetitionLog.Ready> ready = Optional.empty();
        if (undone ? made.isPresent() : log.names(merge.gone())) {
            ready = Optional.of(all.logs().prepare(log, undone ? new Change.Unmerge(made.getAsInt()) : merge));
        }
        Competition competition =
                ready.map(CompetitionLog.Ready::next).orElse(log).competition();
        Season after = all.seasons().of(sql, competition, Set.of());
        Optional<CheckedChange> change = ready.map(each -> CheckedChange.of(each, before, after, labels));
        if (!undone) {
            CheckedChange.refuse(Clash.inScores(before, after, merge.gone(), merge.kept()), competition, labels);
        }
        // The host is asked once, about all competitions together.
        change.ifPresent(each -> each.store(sql, all, id, Competitions.Amending.AGREED));
        all.backlog().add(sql, id, competition, competition, weeksOnLanes(sql, id, merge));
        return change.flatMap(CheckedChange::amendment);
    }

    /** The lanes may know one of the two where the log doesn't. */
    private static Set<Integer> weeksOnLanes(Sql sql, long id, Change.Merge merge) {
        Set<Integer> weeks = new TreeSet<>();
        for (BowlerId bowler : List.of(merge.gone(), merge.kept())) {
            weeks.addAll(sql.list(
                    "SELECT DISTINCT week FROM game g WHERE competition = ?2 AND match IS NOT NULL AND "
                            + Games.OF_BOWLER,
                    row -> row.getInt(1),
                    bowler.value(),
                    id));
        }
        return weeks;
    }
}
