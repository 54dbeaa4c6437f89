package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import alley.competition.sidegames.Bracket.BracketSpot;
import alley.competition.sidegames.SideGameResult.RankedEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores the brackets that were drawn. Bowlers who tie all advance. */
final class BracketPlay {
    private BracketPlay() {}

    static SideGameResult play(PotBuilder pot, SideGameScores field) {
        List<List<BowlerId>> groups = pot.entrants.groups();
        long perBracket = pot.money() / Math.max(1, groups.size());
        // By default, five of the eight fees go to the winner, two to the runner-up and one to the house.
        List<Long> prizes = pot.side.stake().hasPrizeList()
                ? pot.side.prizesOf(perBracket)
                : List.of(perBracket * 5 / Bracket.SIZE, perBracket * 2 / Bracket.SIZE);
        List<Bracket> brackets = new ArrayList<>();
        groups.forEach(eight -> brackets.add(play(brackets.size() + 1, eight, pot, field, prizes)));
        return pot.result(groups.size(), List.of(), brackets, List.of());
    }

    private static Bracket play(
            int number, List<BowlerId> eight, PotBuilder pot, SideGameScores field, List<Long> prizes) {
        List<List<List<BracketSpot>>> rounds = new ArrayList<>();
        List<List<BowlerId>> slots = eight.stream().map(List::of).toList();
        for (int round = 0; round < Bracket.GAMES; round++) {
            int game = pot.side.kind() == SideGame.SideGameType.REVERSE_BRACKETS ? Bracket.GAMES - 1 - round : round;
            Function<BowlerId, BracketSpot> spot =
                    bowler -> new BracketSpot(bowler, field.of(bowler).score(game, pot.side.scratch()));
            List<List<BracketSpot>> seated =
                    slots.stream().map(slot -> slot.stream().map(spot).toList()).toList();
            rounds.add(seated);
            slots = IntStream.range(0, seated.size() / 2)
                    .mapToObj(match -> winnersOf(seated.get(2 * match), seated.get(2 * match + 1)))
                    .toList();
        }
        List<BowlerId> champions = slots.get(0);
        rounds.add(List.of(champions.stream()
                .map(bowler -> new BracketSpot(bowler, OptionalInt.empty()))
                .toList()));
        if (champions.isEmpty()) {
            pot.hold(prizes);
            return new Bracket(number, rounds, List.of());
        }
        List<RankedEntry> finalists = new ArrayList<>();
        for (List<BracketSpot> slot : rounds.get(Bracket.GAMES - 1)) {
            for (BracketSpot spot : slot) {
                finalists.add(
                        RankedEntry.of(List.of(spot.bowler()), 0, spot.score().orElseThrow(), 0));
            }
        }
        SideGameResult.RankedGame table = pot.table(0, finalists, RankedEntry.BEST_FIRST, List.of(), prizes);
        return new Bracket(number, rounds, pot.pay(table).rows());
    }

    /** Returns a match's winners, or nobody until both slots are filled and every bowler in them has a score. */
    private static List<BowlerId> winnersOf(List<BracketSpot> one, List<BracketSpot> other) {
        List<BracketSpot> all = Stream.concat(one.stream(), other.stream()).toList();
        boolean isWaiting = all.stream().anyMatch(spot -> spot.score().isEmpty());
        if (one.isEmpty() || other.isEmpty() || isWaiting) {
            return List.of();
        }
        int best =
                all.stream().mapToInt(spot -> spot.score().orElseThrow()).max().orElseThrow();
        return all.stream()
                .filter(spot -> spot.score().orElseThrow() == best)
                .map(BracketSpot::bowler)
                .toList();
    }
}
