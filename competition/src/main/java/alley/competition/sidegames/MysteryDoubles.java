package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import alley.competition.sidegames.SideGameResult.RankedEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Mystery doubles: partners are drawn at random, and each pair is ranked by the total of all its games. */
public final class MysteryDoubles {
    private MysteryDoubles() {}

    /** Draws the pairs. An odd bowler out comes last, and borrows the score of a bowler who already has a partner. */
    public static List<List<BowlerId>> draw(Collection<BowlerId> bowlers, RandomGenerator random) {
        List<BowlerId> order = Shuffle.shuffled(bowlers, random);
        List<List<BowlerId>> pairs = new ArrayList<>();
        for (int at = 0; at < order.size() && order.size() > 1; at += 2) {
            pairs.add(List.of(order.get(at), order.get(at + 1 < order.size() ? at + 1 : random.nextInt(at))));
        }
        return pairs;
    }

    static SideGameResult play(PotBuilder pot, SideGameScores field) {
        List<RankedEntry> rows = new ArrayList<>();
        Set<BowlerId> waitingFor = new LinkedHashSet<>();
        Map<List<BowlerId>, List<BowlerId>> earners = new HashMap<>();
        Set<BowlerId> paired = new HashSet<>();
        for (List<BowlerId> pair : pot.entrants.groups()) {
            int scratch = 0;
            int total = 0;
            for (BowlerId bowler : pair) {
                for (int game = 0; game < field.games(); game++) {
                    OptionalInt score = field.of(bowler).score(game, pot.side.scratch());
                    total += score.orElse(0);
                    scratch += field.of(bowler).score(game, true).orElse(0);
                    if (score.isEmpty()) {
                        waitingFor.add(bowler);
                    }
                }
            }
            List<BowlerId> notYetPaired = new ArrayList<>();
            for (BowlerId bowler : pair) {
                if (paired.add(bowler)) {
                    notYetPaired.add(bowler);
                }
            }
            earners.put(pair, notYetPaired);
            rows.add(RankedEntry.of(pair, scratch, total, 0));
        }
        List<Long> prizes = pot.side.prizesOf(pot.money());
        SideGameResult.RankedGame table = pot.table(0, rows, RankedEntry.BEST_FIRST, List.copyOf(waitingFor), prizes);
        table.rows().forEach(row -> pot.pay(earners.getOrDefault(row.bowlers(), List.of()), row.prize()));
        return pot.result(rows.isEmpty() ? 0 : 1, rows.isEmpty() ? List.of() : List.of(table), List.of(), List.of());
    }
}
