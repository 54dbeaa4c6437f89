package alley.competition.tournament;

import alley.competition.figures.Ranking;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.sidegames.PotEntrants;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The current standings of one event. The rows show what each entry would win, and the pot pays once the event is over.
 */
public record EventTable(Event event, boolean isOver, EventPrizes prizes, FinalsProgress finals) {
    /** Returns the entries by division, then by place. */
    public List<EntryResult> rows() {
        return prizes.rows();
    }

    public Pot pot() {
        return prizes.pot();
    }

    /** Ranks an open event or a sum of events. {@link FinalsRound} ranks the rounds of the finals. */
    static EventTable of(Event event, SquadScores squadScores, PotEntrants entrants) {
        List<EntrySeries> attempts = new ArrayList<>(squadScores.in(event));
        if (!event.sumOf().isEmpty()) {
            squadScores
                    .firsts(squadScores.rules().partsOf(event))
                    .forEach((bowler, series) -> attempts.add(new EntrySeries(0, "", series)));
            attempts.removeIf(attempt -> event.optional() && entrants.countOf(attempt.lead()) == 0);
        }
        Map<String, Map<Set<BowlerId>, EntryResult>> divisions = new LinkedHashMap<>();
        squadScores.rules().divisions().entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(each -> divisions.put(each.getKey(), new LinkedHashMap<>()));
        for (EntrySeries attempt : attempts) {
            EntryResult result = new EntryResult(
                    0,
                    event.byDivision() ? division(attempt, squadScores) : "",
                    event.name(),
                    attempt,
                    EntryResult.PinTotal.of(attempt, event.scratch(), event.best()),
                    0);
            // An entry that re-entered is ranked by its best attempt.
            divisions
                    .computeIfAbsent(result.division(), same -> new LinkedHashMap<>())
                    .merge(
                            Set.copyOf(attempt.bowlers()),
                            result,
                            (first, again) -> again.total() > first.total() ? again : first);
        }
        List<EntryResult> rows = divisions.values().stream()
                .flatMap(own -> Ranking.of(own.values(), EntryResult.BEST_FIRST, EntryResult::at).stream())
                .toList();
        boolean isOver = squadScores.rules().partsOf(event).stream()
                        .noneMatch(part -> squadScores.in(part).isEmpty())
                && !attempts.isEmpty()
                && attempts.stream().allMatch(attempt -> attempt.toCome() == 0);
        List<BowlerId> payers = event.optional() && !event.sumOf().isEmpty()
                ? List.copyOf(entrants.counts().keySet())
                : attempts.stream()
                        .flatMap(attempt -> attempt.bowlers().stream())
                        .toList();
        return new EventTable(
                event,
                isOver,
                EventPrizes.of(event, squadScores.rules(), rows, isOver, payers, 0),
                FinalsProgress.NONE);
    }

    /** A team's division is decided by the mean of its bowlers' entering averages. */
    private static String division(EntrySeries attempt, SquadScores squadScores) {
        return squadScores.rules().divisionOf((int) attempt.bowlers().stream()
                .mapToInt(bowler -> squadScores.membership(bowler).entering().orElse(0))
                .average()
                .orElse(0));
    }

    static Collection<List<EntryResult>> byDivision(List<EntryResult> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(EntryResult::division, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    public Collection<List<EntryResult>> divisions() {
        return byDivision(rows());
    }
}
