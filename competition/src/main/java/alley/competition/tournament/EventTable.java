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
import java.util.function.BinaryOperator;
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
        Tournament rules = squadScores.rules();
        List<Event> parts = rules.partsOf(event);
        List<EntrySeries> attempts = new ArrayList<>(squadScores.in(event));
        if (!event.sumOf().isEmpty()) {
            squadScores.firstSeries(parts).forEach((bowler, series) -> attempts.add(new EntrySeries(0, "", series)));
            attempts.removeIf(attempt -> event.optional() && entrants.countOf(attempt.lead()) == 0);
        }
        Map<String, Map<Set<BowlerId>, EntryResult>> divisions = new LinkedHashMap<>();
        rules.divisions().entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(each -> divisions.put(each.getKey(), new LinkedHashMap<>()));
        for (EntrySeries attempt : attempts) {
            String division = event.byDivision() ? division(attempt, squadScores) : "";
            EntryResult result = EntryResult.unranked(event, division, attempt, event.best());
            Map<Set<BowlerId>, EntryResult> best = divisions.computeIfAbsent(division, same -> new LinkedHashMap<>());
            // An entry that re-entered is ranked by its best attempt.
            best.merge(Set.copyOf(attempt.bowlers()), result, BinaryOperator.minBy(EntryResult.BEST_FIRST));
        }
        List<EntryResult> rows = divisions.values().stream()
                .flatMap(own -> Ranking.of(own.values(), EntryResult.BEST_FIRST, EntryResult::at).stream())
                .toList();
        boolean isOver = parts.stream().noneMatch(part -> squadScores.in(part).isEmpty())
                && !attempts.isEmpty()
                && attempts.stream().allMatch(attempt -> attempt.toCome() == 0);
        List<BowlerId> payers = event.optional() && !event.sumOf().isEmpty()
                ? List.copyOf(entrants.counts().keySet())
                : attempts.stream().flatMap(each -> each.bowlers().stream()).toList();
        EventPrizes prizes = EventPrizes.of(event, rules, rows, isOver, payers, 0);
        return new EventTable(event, isOver, prizes, FinalsProgress.NONE);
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
