package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores the brackets that were drawn. Bowlers who tie all advance. */
final class BracketPlay {
    private BracketPlay() {}

    static SideGameResult play(PotBuilder pot, SideGameField field) {
        List<List<BowlerId>> groups = pot.entrants.groups();
        long perBracket = pot.money() / Math.max(1, groups.size());
        // By default, five of the eight fees go to the winner, two to the runner-up and one to the house.
        List<Long> prizes = pot.side.stake().namesPrizes()
                ? pot.side.prizesOf(perBracket)
                : List.of(perBracket * 5 / Bracket.SIZE, perBracket * 2 / Bracket.SIZE);
        List<Bracket> brackets = new ArrayList<>();
        groups.forEach(eight -> brackets.add(play(brackets.size() + 1, eight, pot, field, prizes)));
        return pot.result(groups.size(), List.of(), brackets, List.of());
    }

    private static Bracket play(
            int number, List<BowlerId> eight, PotBuilder pot, SideGameField field, List<Long> prizes) {
        List<List<List<Bracket.BracketSpot>>> rounds = new ArrayList<>();
        List<List<BowlerId>> slots = eight.stream().map(List::of).toList();
        for (int round = 0; round < Bracket.GAMES; round++) {
            int game = pot.side.kind() == SideGame.SideGameType.REVERSE_BRACKETS ? Bracket.GAMES - 1 - round : round;
            Function<BowlerId, Bracket.BracketSpot> seat =
                    bowler -> new Bracket.BracketSpot(bowler, field.of(bowler).score(game, pot.side.scratch()));
            List<List<Bracket.BracketSpot>> seated =
                    slots.stream().map(slot -> slot.stream().map(seat).toList()).toList();
            rounds.add(seated);
            slots = IntStream.range(0, seated.size() / 2)
                    .mapToObj(match -> winnersOf(seated.get(2 * match), seated.get(2 * match + 1)))
                    .toList();
        }
        List<BowlerId> champions = slots.get(0);
        rounds.add(List.of(champions.stream()
                .map(bowler -> new Bracket.BracketSpot(bowler, OptionalInt.empty()))
                .toList()));
        if (champions.isEmpty()) {
            pot.hold(prizes);
            return new Bracket(number, rounds, List.of());
        }
        List<SideGameResult.RankedEntry> finalists = rounds.get(Bracket.GAMES - 1).stream()
                .flatMap(List::stream)
                .map(seat -> SideGameResult.RankedEntry.of(
                        List.of(seat.bowler()), 0, seat.score().orElseThrow(), 0))
                .toList();
        return new Bracket(
                number,
                rounds,
                pot.pay(pot.table(
                                0,
                                finalists,
                                Comparator.comparingInt(SideGameResult.RankedEntry::total)
                                        .reversed(),
                                List.of(),
                                prizes))
                        .rows());
    }

    /** Returns a match's winners, or nobody until both slots are filled and every bowler in them has a score. */
    private static List<BowlerId> winnersOf(List<Bracket.BracketSpot> one, List<Bracket.BracketSpot> other) {
        List<Bracket.BracketSpot> all =
                Stream.concat(one.stream(), other.stream()).toList();
        if (one.isEmpty()
                || other.isEmpty()
                || all.stream().anyMatch(seat -> seat.score().isEmpty())) {
            return List.of();
        }
        int best =
                all.stream().mapToInt(seat -> seat.score().orElseThrow()).max().orElseThrow();
        return all.stream()
                .filter(seat -> seat.score().orElseThrow() == best)
                .map(Bracket.BracketSpot::bowler)
                .toList();
    }
}
