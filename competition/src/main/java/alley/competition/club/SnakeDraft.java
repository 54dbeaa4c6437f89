package alley.competition.club;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Picks a club night's teams in a snake draft, so that they are about equally strong. */
public final class SnakeDraft {
    private SnakeDraft() {}

    /** Returns how many teams of at most this size are needed: 10 bowlers in teams of 4 need 3. */
    public static int teamsFor(int bowlers, int size) {
        return (bowlers + size - 1) / size;
    }

    /** Assigns the bowlers to {@code count} teams, reversing at each end: 1, 2, 3, 3, 2, 1. */
    public static List<List<BowlerId>> deal(List<BowlerId> strongestFirst, int count) {
        List<List<BowlerId>> teams =
                Stream.<List<BowlerId>>generate(ArrayList::new).limit(count).toList();
        for (int at = 0; at < strongestFirst.size(); at++) {
            boolean back = at / count % 2 == 1;
            teams.get(back ? count - 1 - at % count : at % count).add(strongestFirst.get(at));
        }
        return teams;
    }
}
