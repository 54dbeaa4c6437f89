package alley.competition.sidegames;

import alley.competition.roster.BowlerId;
import alley.competition.sidegames.SideGameResult.RankedEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** Scores high-game pots, one for each game. In a club pot, scores are capped and a tie goes to the lower handicap. */
final class GamePots {
    private GamePots() {}

    static SideGameResult play(PotBuilder pot, SideGameScores field) {
        SideGame side = pot.side;
        boolean ofClub = side.kind() == SideGame.SideGameType.CLUB_POT;
        Comparator<RankedEntry> order = RankedEntry.BEST_FIRST.thenComparingInt(row ->
                ofClub && !side.scratch() ? field.of(row.bowlers().get(0)).handicap() : 0);
        List<Long> prizes = side.prizesOf(pot.money() / field.games());
        List<SideGameResult.RankedGame> tables = new ArrayList<>();
        for (int game = 0; game < field.games() && !pot.entrants.counts().isEmpty(); game++) {
            List<RankedEntry> rows = new ArrayList<>();
            List<BowlerId> waitingFor = new ArrayList<>();
            for (BowlerId bowler : pot.entrants.counts().keySet()) {
                OptionalInt score = field.of(bowler).score(game, side.scratch());
                if (score.isEmpty()) {
                    waitingFor.add(bowler);
                } else {
                    int total = ofClub ? Math.min(field.highest(), score.getAsInt()) : score.getAsInt();
                    int scratch = field.of(bowler).score(game, true).orElse(0);
                    rows.add(RankedEntry.of(List.of(bowler), scratch, total, 0));
                }
            }
            tables.add(pot.pay(pot.table(game + 1, rows, order, waitingFor, prizes)));
        }
        return pot.result(field.games(), tables, List.of(), List.of());
    }
}
