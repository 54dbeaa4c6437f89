package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import alley.competition.sidegames.SideGameResult.RankedEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Scores an eliminator: a game below the survivors' median costs a life, and the last game ranks the survivors. */
final class Eliminator {
    private Eliminator() {}

    /** The result has a single table, for the game being bowled or for the last game. */
    static SideGameResult play(PotBuilder pot, SideGameScores field) {
        Map<BowlerId, Integer> lives = new LinkedHashMap<>();
        pot.entrants.counts().keySet().forEach(bowler -> lives.put(bowler, pot.side.lives()));
        List<SideGameResult.EliminatorCut> cuts = new ArrayList<>();
        for (int game = 0; !lives.isEmpty(); game++) {
            List<RankedEntry> rows = new ArrayList<>();
            List<BowlerId> waitingFor = new ArrayList<>();
            for (Map.Entry<BowlerId, Integer> alive : lives.entrySet()) {
                BowlerGames own = field.of(alive.getKey());
                OptionalInt score = own.score(game, pot.side.scratch());
                int scratch = own.score(game, true).orElse(0);
                rows.add(RankedEntry.of(List.of(alive.getKey()), scratch, score.orElse(0), alive.getValue()));
                if (score.isEmpty()) {
                    waitingFor.add(alive.getKey());
                }
            }
            if (!waitingFor.isEmpty() || game == field.games() - 1) {
                cuts.add(new SideGameResult.EliminatorCut(game + 1, rows.size(), OptionalInt.empty()));
                List<Long> prizes = pot.side.prizesOf(pot.money());
                SideGameResult.RankedGame table = pot.table(game + 1, rows, RankedEntry.BEST_FIRST, waitingFor, prizes);
                return pot.result(1, List.of(pot.pay(table)), List.of(), cuts);
            }
            int cut = median(rows.stream().map(RankedEntry::total).sorted().toList());
            cuts.add(new SideGameResult.EliminatorCut(game + 1, rows.size(), OptionalInt.of(cut)));
            rows.stream()
                    .filter(row -> row.total() < cut)
                    .forEach(row -> lives.put(row.bowlers().get(0), row.lives() - 1));
            lives.values().removeIf(left -> left == 0);
        }
        return pot.result(0, List.of(), List.of(), cuts);
    }

    /** Returns the median, rounded up: 180 and 185 give 183. */
    private static int median(List<Integer> sorted) {
        return Math.floorDiv(sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2) + 1, 2);
    }
}
