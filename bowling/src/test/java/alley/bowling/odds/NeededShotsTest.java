package alley.bowling.odds;

import static org.assertj.core.api.Assertions.assertThat;

import alley.bowling.Game;
import alley.bowling.Rules;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NeededShotsTest {
    @Test
    void everyWayOfFollowingARouteEarnsItsPoints() {
        Random random = new Random(2);
        for (Rules rules : Rules.all()) {
            for (int i = 0; i < 40; i++) {
                Game game = OddsTest.late(rules, 9, i % 5, random);
                for (int target = game.total() + 1; target <= game.max(); target++) {
                    NeededShots route = NeededShots.to(target - game.total(), ScoringPositions.of(game));
                    assertThat(worst(game, route.shots(), 0))
                            .as("%s %s to %d by %s", rules, game, target, route)
                            .isBetween(target, game.max());
                    NeededShots.Shot last = route.shots().get(route.shots().size() - 1);
                    if (route.least() && route.shots().size() == 1 && last.kind() == NeededShots.ShotType.PINS) {
                        assertThat(bestWithFewer(game, last.pins())).isLessThan(target);
                    }
                }
            }
        }
    }

    /** The lowest total of all who do just what the shots say. */
    private static int worst(Game game, List<NeededShots.Shot> shots, int felled) {
        if (shots.isEmpty()) {
            return game.total();
        }
        NeededShots.Shot shot = shots.get(0);
        List<NeededShots.Shot> rest = shots.subList(1, shots.size());
        int worst = Integer.MAX_VALUE;
        for (int pins : game.legalCounts()) {
            Game next = game.roll(pins);
            boolean clears = pins == game.standing();
            boolean done = switch (shot.kind()) {
                case STRIKE -> game.canStrike() && clears;
                case SPARE -> game.canSpare() && clears;
                case PINS -> felled + pins >= shot.pins();
                case BALL -> pins >= shot.pins();
            };
            boolean goesOn = !next.canStrike()
                    && (shot.kind() == NeededShots.ShotType.PINS || shot.kind() == NeededShots.ShotType.SPARE);
            if (done || goesOn) {
                worst = Math.min(worst, done ? worst(next, rest, 0) : worst(next, shots, felled + pins));
            }
        }
        return worst;
    }

    /** The best finish of all who fell fewer pins at this rack. */
    private static int bestWithFewer(Game game, int pins) {
        int best = 0;
        for (int count = 0; count < pins && count <= game.standing(); count++) {
            if (game.legalCounts().contains(count)
                    && (!game.canStrike() || count < game.rules().strikePins())) {
                Game next = game.roll(count);
                best = Math.max(
                        best, next.isComplete() || next.canStrike() ? next.max() : bestWithFewer(next, pins - count));
            }
        }
        return best;
    }
}
