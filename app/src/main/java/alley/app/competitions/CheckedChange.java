package alley.app.competitions;

import alley.app.competitions.log.BowlerRecordUpdater;
import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.cards.Card;
import alley.competition.cards.Scorecard;
import alley.competition.core.Amendment;
import alley.competition.core.BowlerClash;
import alley.competition.core.Competition;
import alley.competition.core.Results;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The one way by which a change reaches a competition's log, whether it is an edit, an import, an undo or a merge. So none of them
 * can amend a result unasked, or leave the bowlers' records and the lanes behind.
 *
 * @param sessions those whose games it may alter
 */
record CheckedChange(
        CompetitionLog.ReadyChange ready,
        Results before,
        Results after,
        Labels labels,
        Set<Integer> sessions,
        Optional<Amendment> amendment) {
    /** Works out what a change alters, and refuses one that would make a bowler meet themselves. It needs no database. */
    static CheckedChange of(CompetitionLog.ReadyChange ready, Results before, Results after, Labels labels) {
        Set<Integer> sessions = BowlerRecordUpdater.changedSessions(before.competition(), after.competition());
        if (ready.next().onlyChangesAnId()) {
            return new CheckedChange(ready, before, after, labels, sessions, Optional.empty());
        }
        refuse(BowlerClash.inDraws(before.competition(), after.competition()), after.competition(), labels);
        return new CheckedChange(ready, before, after, labels, sessions, Amendment.between(before, after));
    }

    static void refuse(List<BowlerClash> clashes, Competition competition, Labels labels) {
        List<Message> reasons = new ArrayList<>();
        for (BowlerClash clash : clashes) {
            reasons.add(Message.of(
                    "history.clash." + clash.type().name(),
                    labels.of(clash.bowler()),
                    competition.name(),
                    labels.session(clash.session()),
                    clash.pot(),
                    clash.game()));
        }
        if (!reasons.isEmpty()) {
            throw Problem.all(reasons);
        }
    }

    void store(Sql sql, Competitions competitions, long id, Competitions.Amending amending) {
        if (amending == Competitions.Amending.ASK && amendment.isPresent()) {
            List<Message> effects = new ArrayList<>(List.of(AmendmentWords.of(amendment.get(), labels)));
            effects.addAll(competitions
                    .moduleOf(after.competition())
                    .questions(after, labels)
                    .values());
            throw new Problem(
                    ErrorCode.AMENDMENT,
                    "history.amendment",
                    HistoryEntry.summaryOf(ready.next(), labels),
                    Message.lines(effects));
        }
        competitions
                .logs()
                .append(
                        sql,
                        id,
                        ready,
                        amendment.map(Amendment::firstSession).orElse(0),
                        competitions.clock().instant());
        competitions.pendingUpdates().add(sql, id, before.competition(), after.competition(), sessions);
        Map<String, String> moved = new HashMap<>();
        for (int session : sessions) {
            Map<String, Integer> were = lanesOf(before.competition(), session);
            lanesOf(after.competition(), session).forEach((series, lane) -> {
                if (lane > 0 && !lane.equals(were.get(series))) {
                    moved.put(series, String.valueOf(lane));
                }
            });
            Set<String> justFinished = unfinishedSeries(before, session);
            justFinished.retainAll(lanesOf(after.competition(), session).keySet());
            justFinished.removeAll(unfinishedSeries(after, session));
            justFinished.forEach(series -> competitions.assignments().end(sql, series));
        }
        competitions.assignments().move(sql, moved);
    }

    /** Where each of a week's series belongs. */
    private static Map<String, Integer> lanesOf(Competition competition, int session) {
        Map<String, Integer> lanes = new HashMap<>();
        for (Card card : competition.cardsOf(session)) {
            card.series()
                    .ifPresent(
                            series -> lanes.put(series, MatchStarter.laneOf(MatchStarter.matchOf(competition, card))));
        }
        return lanes;
    }

    /** The series of a week that still need a score, and so their lanes. */
    private static Set<String> unfinishedSeries(Results results, int session) {
        Set<String> unfinished = new HashSet<>();
        for (Scorecard card : results.counted(session)) {
            if (!card.isComplete()) {
                card.card().series().ifPresent(unfinished::add);
            }
        }
        if (!unfinished.isEmpty() && results.competition().format(session).isDecided(results, session)) {
            unfinished.clear();
        }
        return unfinished;
    }
}
