package alley.competition.side;

import alley.competition.roster.BowlerId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** A pot for each game, to its highest scores. In a club's, a score has a cap, and a tie goes to the lower handicap. */
final class GamePots {
    private GamePots() {}

    static SideResult play(Purse purse, Field field) {
        Side side = purse.side;
        boolean ofClub = side.kind() == Side.Kind.CLUB_POT;
        Comparator<SideResult.Placed> order = Comparator.comparingInt(SideResult.Placed::total)
                .reversed()
                .thenComparingInt(row -> ofClub && !side.scratch()
                        ? field.of(row.bowlers().get(0)).handicap()
                        : 0);
        List<Long> prizes = side.prizesOf(purse.money() / field.games());
        List<SideResult.Table> tables = new ArrayList<>();
        for (int game = 0; game < field.games() && !purse.entered.counts().isEmpty(); game++) {
            List<SideResult.Placed> rows = new ArrayList<>();
            List<BowlerId> waitingFor = new ArrayList<>();
            for (BowlerId bowler : purse.entered.counts().keySet()) {
                OptionalInt score = field.of(bowler).score(game, side.scratch());
                if (score.isEmpty()) {
                    waitingFor.add(bowler);
                } else {
                    int total = ofClub ? Math.min(field.highest(), score.getAsInt()) : score.getAsInt();
                    rows.add(SideResult.Placed.of(
                            List.of(bowler), field.of(bowler).score(game, true).orElse(0), total, 0));
                }
            }
            tables.add(purse.pay(purse.table(game + 1, rows, order, waitingFor, prizes)));
        }
        return purse.result(field.games(), tables, List.of(), List.of());
    }
}
