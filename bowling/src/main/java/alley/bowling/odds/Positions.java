package alley.bowling.odds;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Rules;
import alley.bowling.machine.Position;
import alley.bowling.machine.Variant;

/** Converts a {@link Game} to its {@link Position} in the scoring state machine. */
final class Positions {
    private Positions() {}

    static Position start(Rules rules) {
        return Position.start(Variant.named(rules.name()));
    }

    static Position of(Game game) {
        Position position = start(game.rules());
        for (Ball ball : game.balls()) {
            int left = position.leavesAfter(ball.pins(), ball.leave().map(Pins::numbers), ball.shot());
            position = position.step(ball.pins(), left).next();
        }
        return position;
    }
}
