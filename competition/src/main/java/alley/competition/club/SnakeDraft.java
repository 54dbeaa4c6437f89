package alley.competition.club;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Deals a night's bowlers into teams. */
public final class SnakeDraft {
    private SnakeDraft() {}

    /** As few teams of this size as hold so many bowlers. */
    public static int teamsFor(int bowlers, int size) {
        return (bowlers + size - 1) / size;
    }

    /** Deals from the first down, turning at each end: 1, 2, 3, 3, 2, 1. */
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
