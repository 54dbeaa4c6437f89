package alley.competition.tournament;

import alley.competition.figures.Ranking;
import alley.competition.money.Pot;
import alley.competition.roster.BowlerId;
import alley.competition.side.Entered;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An event as it stands. Its rows show what they would win, and its pot pays once it is over.
 *
 * @param finals how a round has gone, and what it needs of the director
 */
public record EventTable(Event event, boolean isOver, Prizes prizes, Finals finals) {
    /** By division, and then by place. */
    public List<Result> rows() {
        return prizes.rows();
    }

    public Pot pot() {
        return prizes.pot();
    }

    /** Ranks an event that is bowled by all who enter it, or is a sum of such events. */
    static EventTable of(Event event, Tries tries, Entered entered) {
        List<Attempt> attempts = new ArrayList<>(tries.in(event));
        if (!event.sumOf().isEmpty()) {
            tries.firsts(tries.rules().partsOf(event))
                    .forEach((bowler, series) -> attempts.add(new Attempt(0, "", series)));
            attempts.removeIf(attempt -> event.optional() && entered.countOf(attempt.lead()) == 0);
        }
        Map<String, Map<Set<BowlerId>, Result>> divisions = new LinkedHashMap<>();
        tries.rules().divisions().entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .forEach(each -> divisions.put(each.getKey(), new LinkedHashMap<>()));
        for (Attempt attempt : attempts) {
            Result result = new Result(
                    0,
                    event.byDivision() ? division(attempt, tries) : "",
                    event.name(),
                    attempt,
                    Result.Pins.of(attempt, event.scratch(), event.best()),
                    0);
            // Of an entry's tries, the best takes the place.
            divisions
                    .computeIfAbsent(result.division(), same -> new LinkedHashMap<>())
                    .merge(
                            Set.copyOf(attempt.bowlers()),
                            result,
                            (first, again) -> again.total() > first.total() ? again : first);
        }
        List<Result> rows = divisions.values().stream()
                .flatMap(own -> Ranking.of(own.values(), Result.BEST_FIRST, Result::at).stream())
                .toList();
        boolean isOver = tries.rules().partsOf(event).stream()
                        .noneMatch(part -> tries.in(part).isEmpty())
                && !attempts.isEmpty()
                && attempts.stream().allMatch(attempt -> attempt.toCome() == 0);
        List<BowlerId> payers = event.optional() && !event.sumOf().isEmpty()
                ? List.copyOf(entered.counts().keySet())
                : attempts.stream()
                        .flatMap(attempt -> attempt.bowlers().stream())
                        .toList();
        return new EventTable(event, isOver, Prizes.of(event, tries.rules(), rows, isOver, payers, 0), Finals.NONE);
    }

    /** A team's goes by the average of its bowlers' averages. */
    private static String division(Attempt attempt, Tries tries) {
        return tries.rules().divisionOf((int) attempt.bowlers().stream()
                .mapToInt(bowler -> tries.membership(bowler).entering().orElse(0))
                .average()
                .orElse(0));
    }

    static Collection<List<Result>> byDivision(List<Result> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(Result::division, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    public Collection<List<Result>> divisions() {
        return byDivision(rows());
    }
}
