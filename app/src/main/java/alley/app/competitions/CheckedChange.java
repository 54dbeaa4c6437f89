package alley.app.competitions;

import alley.app.competitions.log.CompetitionLog;
import alley.app.competitions.log.WeekFollower;
import alley.app.competitions.words.AmendmentWords;
import alley.app.competitions.words.HistoryEntry;
import alley.app.competitions.words.Labels;
import alley.app.store.Sql;
import alley.app.text.ErrorCode;
import alley.app.text.Message;
import alley.app.text.Problem;
import alley.competition.Amendment;
import alley.competition.Clash;
import alley.competition.Competition;
import alley.competition.Season;
import alley.competition.cards.Card;
import alley.competition.cards.Scorecard;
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
 * @param weeks those whose games it may alter
 */
record CheckedChange(
        CompetitionLog.Ready ready,
        Season before,
        Season after,
        Labels labels,
        Set<Integer> weeks,
        Optional<Amendment> amendment) {
    /** Works out what a change alters, and refuses one that would make a bowler meet themselves. It needs no database. */
    static CheckedChange of(CompetitionLog.Ready ready, Season before, Season after, Labels labels) {
        Set<Integer> weeks = WeekFollower.changedWeeks(before.competition(), after.competition());
        if (ready.next().onlyChangesAnId()) {
            return new CheckedChange(ready, before, after, labels, weeks, Optional.empty());
        }
        refuse(Clash.inDraws(before.competition(), after.competition()), after.competition(), labels);
        return new CheckedChange(ready, before, after, labels, weeks, Amendment.between(before, after));
    }

    static void refuse(List<Clash> clashes, Competition competition, Labels labels) {
        List<Message> reasons = new ArrayList<>();
        for (Clash clash : clashes) {
            reasons.add(Message.of(
                    "history.clash." + clash.type().name(),
                    labels.of(clash.bowler()),
                    competition.name(),
                    labels.week(clash.week()),
                    clash.pot(),
                    clash.game()));
        }
        if (!reasons.isEmpty()) {
            throw Problem.all(reasons);
        }
    }

    void store(Sql sql, Competitions all, long id, Competitions.Amending amending) {
        if (amending == Competitions.Amending.ASK && amendment.isPresent()) {
            List<Message> effects = new ArrayList<>(List.of(AmendmentWords.of(amendment.get(), labels)));
            effects.addAll(
                    all.kindOf(after.competition()).questions(after, labels).values());
            throw new Problem(
                    ErrorCode.AMENDMENT,
                    "history.amendment",
                    HistoryEntry.summaryOf(ready.next(), labels),
                    Message.lines(effects));
        }
        all.logs()
                .append(
                        sql,
                        id,
                        ready,
                        amendment.map(Amendment::firstWeek).orElse(0),
                        all.clock().instant());
        all.backlog().add(sql, id, before.competition(), after.competition(), weeks);
        Map<String, String> moved = new HashMap<>();
        for (int week : weeks) {
            Map<String, Integer> were = lanesOf(before.competition(), week);
            lanesOf(after.competition(), week).forEach((series, lane) -> {
                if (lane > 0 && !lane.equals(were.get(series))) {
                    moved.put(series, String.valueOf(lane));
                }
            });
            Set<String> justFinished = unfinishedSeries(before, week);
            justFinished.retainAll(lanesOf(after.competition(), week).keySet());
            justFinished.removeAll(unfinishedSeries(after, week));
            justFinished.forEach(series -> all.holds().end(sql, series));
        }
        all.holds().move(sql, moved);
    }

    /** Where each of a week's series belongs. */
    private static Map<String, Integer> lanesOf(Competition competition, int week) {
        Map<String, Integer> lanes = new HashMap<>();
        for (Card card : competition.week(week)) {
            card.series().ifPresent(series -> lanes.put(series, Nights.laneOf(Nights.matchOf(competition, card))));
        }
        return lanes;
    }

    /** The series of a week that still need a score, and so their lanes. */
    private static Set<String> unfinishedSeries(Season season, int week) {
        Set<String> unfinished = new HashSet<>();
        for (Scorecard card : season.counted(week)) {
            if (!card.isComplete()) {
                card.card().series().ifPresent(unfinished::add);
            }
        }
        if (!unfinished.isEmpty() && season.competition().format(week).isDecided(season, week)) {
            unfinished.clear();
        }
        return unfinished;
    }
}
