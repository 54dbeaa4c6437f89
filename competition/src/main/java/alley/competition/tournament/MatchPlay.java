package alley.competition.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Round-robin match play: each entry meets every other entry for one game, and a win or a tie earns bonus pins. */
public final class MatchPlay {
    private MatchPlay() {}

    /** Returns the number of games needed. With an odd number of entries, each has one game without an opponent. */
    public static int gamesFor(int entries) {
        return entries % 2 == 0 ? entries - 1 : entries;
    }

    /** Returns every match, and adds the bonus pins to {@code bonuses}, by seed. The top two seeds meet last. */
    static List<FinalsProgress.HeadToHead> play(
            List<EntryResult> field, List<EntrySeries> attempts, Event event, int[] bonuses) {
        Event.RoundRules rules = event.round().orElseThrow();
        int games = gamesFor(field.size());
        List<FinalsProgress.HeadToHead> meetings = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            for (int one = 0; one < field.size(); one++) {
                int other = opponent(one, game, games);
                if (other <= one || other >= field.size()) {
                    continue;
                }
                OptionalInt own = attempts.get(one).game(game, event.scratch());
                OptionalInt theirs = attempts.get(other).game(game, event.scratch());
                Optional<EntryResult> winner = Optional.empty();
                if (own.isPresent() && own.equals(theirs)) {
                    bonuses[one] += rules.tieBonus();
                    bonuses[other] += rules.tieBonus();
                } else if (own.isPresent() && theirs.isPresent()) {
                    int better = own.getAsInt() > theirs.getAsInt() ? one : other;
                    bonuses[better] += rules.winBonus();
                    winner = Optional.of(field.get(better));
                }
                List<FinalsProgress.Contender> sides =
                        List.of(contender(field, one, own), contender(field, other, theirs));
                meetings.add(new FinalsProgress.HeadToHead(game + 1, sides, winner));
            }
        }
        return meetings;
    }

    private static FinalsProgress.Contender contender(List<EntryResult> field, int seed, OptionalInt score) {
        List<Integer> scores = score.stream().boxed().toList();
        return new FinalsProgress.Contender(seed + 1, field.get(seed), scores, List.of());
    }

    /** The circle method: seeds meet if they add up to {@code game + 2}, and the seed left over meets the last seed. */
    private static int opponent(int seed, int game, int games) {
        if (seed == games) {
            return -1;
        }
        int other = Math.floorMod(game + 2 - seed, games);
        return other == seed ? games : other;
    }
}
