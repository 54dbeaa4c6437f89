package alley.competition.league;

import alley.competition.roster.TeamId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Makes a schedule week by week, in which each team meets every other team before any match is repeated. */
public final class RoundRobin {
    public static final int MAX_TEAMS = 48;
    private static final int MAX_TRIES = 20_000;

    private final List<TeamId> teams;
    private final int size;
    private final int firstLane;
    private final int[][] meetings;
    private final int[][] visits;
    private int round;
    private int tries;

    /** Begins a schedule that avoids repeating the pairings of earlier weeks. */
    public RoundRobin(List<TeamId> playing, List<Pairing> earlier, int firstLane) {
        this.teams = new ArrayList<>(playing);
        if (teams.size() % 2 == 1) {
            teams.add(TeamId.NONE);
        }
        this.size = teams.size();
        this.firstLane = firstLane;
        this.meetings = new int[size][size];
        this.visits = new int[size][size / 2];
        earlier.forEach(this::countMeeting);
    }

    public List<Pairing> nextWeek() {
        int[][] pairs = leastRepeatedRound();
        int fewest = fewestMeetings();
        if (repeats(pairs) > fewest * pairs.length) {
            // Earlier weeks had other teams, or were paired by hand, so no round of the circle fits.
            int[][] found = new int[size / 2][];
            tries = 0;
            pairs = pairOff(found, 0, new BitSet(), fewest) ? found : pairs;
        }
        spreadOverLanes(pairs);
        List<Pairing> week = new ArrayList<>();
        for (int[] pair : pairs) {
            boolean swap = !teams.get(pair[0]).isTeam();
            week.add(new Pairing(
                    firstLane + 2 * week.size(), teams.get(pair[swap ? 1 : 0]), teams.get(pair[swap ? 0 : 1])));
        }
        week.forEach(this::countMeeting);
        return week;
    }

    private void countMeeting(Pairing pairing) {
        int one = teams.indexOf(pairing.team());
        int other = teams.indexOf(pairing.opponent());
        if (one >= 0 && other >= 0) {
            meetings[one][other]++;
            meetings[other][one]++;
        }
        int at = Math.floorDiv(pairing.lane() - firstLane, 2);
        for (int team : new int[] {one, other}) {
            if (team >= 0 && at >= 0 && at < size / 2) {
                visits[team][at]++;
            }
        }
    }

    private int[][] leastRepeatedRound() {
        int best = round;
        for (int other = round + 1; other < round + size - 1; other++) {
            best = repeats(circle(other)) < repeats(circle(best)) ? other : best;
        }
        round = best + 1;
        return circle(best);
    }

    /** The circle method: the last team stays in place, and the other teams rotate by one place each week. */
    private int[][] circle(int turn) {
        int[][] pairs = new int[size / 2][];
        for (int pair = 0; pair < pairs.length; pair++) {
            int one = (turn + pair) % (size - 1);
            int other = pair == 0 ? size - 1 : Math.floorMod(turn - pair, size - 1);
            pairs[pair] = (turn + pair) % 2 == 0 ? new int[] {one, other} : new int[] {other, one};
        }
        return pairs;
    }

    private int repeats(int[][] pairs) {
        return Stream.of(pairs).mapToInt(pair -> meetings[pair[0]][pair[1]]).sum();
    }

    private int fewestMeetings() {
        int fewest = Integer.MAX_VALUE;
        for (int one = 0; one < size; one++) {
            for (int other = 0; other < one; other++) {
                fewest = Math.min(fewest, meetings[one][other]);
            }
        }
        return fewest;
    }

    /** Searches, by backtracking with limited tries, for pairs that have met at most {@code most} times. */
    private boolean pairOff(int[][] pairs, int at, BitSet paired, int most) {
        if (at == pairs.length) {
            return true;
        }
        int one = paired.nextClearBit(0);
        for (int other = paired.nextClearBit(one + 1);
                other < size && tries++ < MAX_TRIES;
                other = paired.nextClearBit(other + 1)) {
            if (meetings[one][other] <= most) {
                pairs[at] = new int[] {one, other};
                BitSet more = (BitSet) paired.clone();
                more.set(one);
                more.set(other);
                if (pairOff(pairs, at + 1, more, most)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Swaps matches between lane pairs for as long as a swap sends teams to lanes that they have used less often. */
    private void spreadOverLanes(int[][] pairs) {
        for (boolean better = true; better; ) {
            better = false;
            for (int one = 0; one < pairs.length; one++) {
                for (int other = 0; other < one; other++) {
                    if (laneRepeats(pairs[one], other) + laneRepeats(pairs[other], one)
                            < laneRepeats(pairs[one], one) + laneRepeats(pairs[other], other)) {
                        Collections.swap(Arrays.asList(pairs), one, other);
                        better = true;
                    }
                }
            }
        }
    }

    /** Squares the visits, so that one team's many visits to a lane pair weigh more than two teams' few. */
    private int laneRepeats(int[] pair, int at) {
        return visits[pair[0]][at] * visits[pair[0]][at] + visits[pair[1]][at] * visits[pair[1]][at];
    }
}
