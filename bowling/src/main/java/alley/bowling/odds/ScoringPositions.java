package alley.bowling.odds;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.machine.RuleParameters;
import alley.bowling.machine.ScoringPosition;

/** Converts a {@link Game} to its {@link ScoringPosition} in the scoring state machine. */
final class ScoringPositions {
    private ScoringPositions() {}

    static ScoringPosition start(Rules rules) {
        return ScoringPosition.start(RuleParameters.named(rules.name()));
    }

    static ScoringPosition of(Game game) {
        ScoringPosition position = start(game.rules());
        for (Ball ball : game.balls()) {
            int left = position.leavesAfter(ball.pins(), ball.leave().map(Pins::numbers), ball.shot());
            position = position.step(ball.pins(), left).next();
        }
        return position;
    }
}
