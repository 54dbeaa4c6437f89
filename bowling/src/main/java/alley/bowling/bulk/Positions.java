package alley.bowling.bulk;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Rules;
import alley.bowling.machine.Position;
import alley.bowling.machine.Variant;

/** The way from a game to the state machine, which the public types keep to themselves. */
public final class Positions {
    private Positions() {}

    public static Position start(Rules rules) {
        return Position.start(new Variant(rules.ballsPerFrame(), rules.strikePins(), rules.isCurrentFrame()));
    }

    public static Position of(Game game) {
        Position position = start(game.rules());
        for (Ball ball : game.balls()) {
            position = position.roll(ball.pins()).next();
        }
        return position;
    }
}
