package alley.bowling.league;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who meets whom, and where. */
public final class Schedule {
    public static final int MOST_TEAMS = 48;

    private Schedule() {}

    /** Two teams on the pair of lanes that starts with this one. The second is empty for a bye. */
    public record Pairing(int lane, String team, String opponent) {
        public List<Card> cards(int week, @Nullable LocalDate date) {
            Card first = new Card(week, date, lane, team, opponent, List.of());
            return opponent.isEmpty()
                    ? List.of(first)
                    : List.of(first, new Card(week, date, lane == 0 ? 0 : lane + 1, opponent, team, List.of()));
        }

        /** The pairings of a week's cards, which are in the order of their lanes. */
        public static List<Pairing> of(List<Card> cards) {
            Set<String> seen = new HashSet<>();
            return cards.stream()
                    .filter(card -> seen.add(card.key()) && (card.opponent().isEmpty() || seen.add(card.opponent())))
                    .map(card -> new Pairing(card.lane(), card.team(), card.opponent()))
                    .toList();
        }
    }

    /** So many weeks, in which each team meets every other once before it meets any again. */
    public static List<List<Pairing>> roundRobin(List<String> teams, int weeks, int firstLane) {
        int size = teams.size() + teams.size() % 2;
        int[][] visits = new int[size][size / 2];
        IntFunction<String> name = team -> team < teams.size() ? teams.get(team) : "";
        List<List<Pairing>> season = new ArrayList<>();
        for (int week = 0; week < weeks; week++) {
            // The circle method: the last team stays, and the others move round by one each week.
            int[][] pairs = new int[size / 2][];
            for (int pair = 0; pair < pairs.length; pair++) {
                int one = (week + pair) % (size - 1);
                int other = pair == 0 ? size - 1 : Math.floorMod(week - pair, size - 1);
                pairs[pair] = (week + pair) % 2 == 0 || other == teams.size()
                        ? new int[] {one, other}
                        : new int[] {other, one};
            }
            spread(pairs, visits);
            season.add(IntStream.range(0, pairs.length)
                    .mapToObj(at -> new Pairing(firstLane + 2 * at, name.apply(pairs[at][0]), name.apply(pairs[at][1])))
                    .toList());
        }
        return season;
    }

    /** Swaps matches between lane pairs for as long as that sends teams where they have been less often. */
    private static void spread(int[][] pairs, int[][] visits) {
        for (boolean better = true; better; ) {
            better = false;
            for (int one = 0; one < pairs.length; one++) {
                for (int other = 0; other < one; other++) {
                    if (wear(pairs[one], other, visits) + wear(pairs[other], one, visits)
                            < wear(pairs[one], one, visits) + wear(pairs[other], other, visits)) {
                        Collections.swap(Arrays.asList(pairs), one, other);
                        better = true;
                    }
                }
            }
        }
        for (int at = 0; at < pairs.length; at++) {
            visits[pairs[at][0]][at]++;
            visits[pairs[at][1]][at]++;
        }
    }

    private static int wear(int[] pair, int at, int[][] visits) {
        return IntStream.of(pair)
                .map(team -> visits[team][at] * visits[team][at])
                .sum();
    }

    /** First meets second, third meets fourth, and an odd team out has the bye. */
    public static List<Pairing> positionRound(List<String> byPlace, int firstLane) {
        return IntStream.iterate(0, at -> at < byPlace.size(), at -> at + 2)
                .mapToObj(at -> new Pairing(
                        firstLane + at, byPlace.get(at), at + 1 < byPlace.size() ? byPlace.get(at + 1) : ""))
                .toList();
    }
}
