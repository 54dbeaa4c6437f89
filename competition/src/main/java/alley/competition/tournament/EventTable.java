package alley.competition.tournament;

import alley.competition.figures.Bests;
import alley.competition.figures.Ranking;
import alley.competition.money.Pot;
import alley.competition.money.Sharing;
import alley.competition.money.Stake;
import alley.competition.roster.BowlerId;
import alley.competition.side.Entered;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * An event as it stands. Its rows show what they would win, and its pot pays once it is over.
 *
 * @param rows by division, and then by place
 * @param finals how a round has gone, and what it needs of the director
 */
public record EventTable(Event event, List<Result> rows, boolean isOver, Pot pot, Finals finals) {
    /** An award, and one of those who share it. */
    public record Won(Event.Award award, Result winner, int pins) {}

    /** Ranks an event that is bowled by all who enter it, or is a sum of such events. */
    static EventTable of(Event event, Tries tries, Entered entered) {
        List<Attempt> attempts = new ArrayList<>(tries.in(event));
        if (!event.sumOf().isEmpty()) {
            tries.firsts(tries.rules().partsOf(event))
                    .forEach((bowler, series) -> attempts.add(new Attempt(0, "", series)));
            attempts.removeIf(attempt -> event.optional() && entered.countOf(attempt.lead()) == 0);
        }
        Map<String, Map<Object, Result>> divisions = new LinkedHashMap<>();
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
                            event.teamSize() == 1 || attempt.team().isEmpty() ? attempt.lead() : attempt.team(),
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
        return paid(event, rows, isOver, payers, tries.rules().fees().sharing(), Finals.NONE);
    }

    /** A team's goes by the average of its bowlers' averages. */
    private static String division(Attempt attempt, Tries tries) {
        return tries.rules().divisionOf((int) attempt.bowlers().stream()
                .mapToInt(bowler -> tries.membership(bowler).entering().orElse(0))
                .average()
                .orElse(0));
    }

    /**
     * Gives ranked rows their prizes. Each division has the fixed prizes, or its part of the pot by its number of entries.
     *
     * @param payers who owes a fee, once for each try
     */
    static EventTable paid(
            Event event, List<Result> ranked, boolean isOver, List<BowlerId> payers, Sharing sharing, Finals finals) {
        Stake stake = event.stake();
        Map<BowlerId, Long> fees = new LinkedHashMap<>();
        payers.forEach(bowler -> fees.merge(bowler, stake.fee(), Long::sum));
        long money = payers.size() * stake.fee() + stake.added();
        Collection<List<Result>> divisions = byDivision(ranked);
        List<Result> rows = new ArrayList<>();
        long offered = 0;
        for (List<Result> division : divisions) {
            List<Long> prizes = stake.prizesOf(money * division.size() / ranked.size());
            List<Long> won =
                    sharing.byPlace(division.stream().map(Result::place).toList(), prizes);
            for (int at = 0; at < division.size(); at++) {
                rows.add(division.get(at)
                        .winning(
                                division.get(at).pins().games() == 0
                                                && event.round().isEmpty()
                                        ? 0
                                        : won.get(at)));
            }
            offered += Sharing.sum(prizes);
        }
        Map<BowlerId, Long> prizes = new LinkedHashMap<>();
        for (Result row : isOver ? rows : List.<Result>of()) {
            row.attempt()
                    .bowlers()
                    .forEach(bowler -> prizes.merge(
                            bowler,
                            sharing.share(
                                    row.prize(), 1, row.attempt().bowlers().size()),
                            Long::sum));
        }
        return new EventTable(
                event,
                rows,
                isOver,
                new Pot(
                        event.name(),
                        fees,
                        ranked.isEmpty() ? 0 : stake.addedTo(divisions.size()),
                        prizes,
                        Map.of(),
                        isOver ? 0 : offered),
                finals);
    }

    private static Collection<List<Result>> byDivision(List<Result> rows) {
        return rows.stream()
                .collect(Collectors.groupingBy(Result::division, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    public Collection<List<Result>> divisions() {
        return byDivision(rows);
    }

    /** Each division's awards, in their order. Those who tie share one. */
    public List<Won> awards() {
        List<Won> all = new ArrayList<>();
        for (List<Result> division : divisions()) {
            List<Result> open = new ArrayList<>(division);
            open.removeIf(
                    row -> !row.reached().equals(event.name()) || row.pins().games() == 0);
            for (Event.Award award : event.awards().kinds()) {
                int best =
                        open.stream().mapToInt(row -> pinsFor(award, row)).max().orElse(0);
                List<Result> winners =
                        open.stream().filter(row -> pinsFor(award, row) == best).toList();
                winners.forEach(winner -> all.add(new Won(award, winner, best)));
                open.removeAll(event.awards().oneEach() ? winners : List.of());
            }
        }
        return all;
    }

    /** A sum has a series for each of its events, and any other event is one series. */
    private int pinsFor(Event.Award award, Result row) {
        Attempt attempt = row.attempt();
        boolean isSum = !event.sumOf().isEmpty();
        return switch (award) {
            case TOTAL -> row.total();
            case SERIES ->
                isSum
                        ? attempt.series().stream()
                                .mapToInt(series -> Bests.sum(series.scores(event.scratch())))
                                .max()
                                .orElse(0)
                        : row.pins().scratch() + row.pins().handicap();
            case GAME ->
                isSum
                        ? attempt.series().stream()
                                .mapToInt(series -> Bests.most(series.scores(event.scratch())))
                                .max()
                                .orElse(0)
                        : IntStream.range(0, attempt.series().get(0).games().size())
                                .map(game -> attempt.game(game, event.scratch()).orElse(0))
                                .max()
                                .orElse(0);
        };
    }
}
