package alley.app.demo;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import java.util.List;
import java.util.Random;

/** Simulates the balls of a bowler with a given average. */
record SampleBowler(String name, int average) {
    private static final List<Pins> LEAVES = List.of(
            Pins.of(10),
            Pins.of(10),
            Pins.of(7),
            Pins.of(5),
            Pins.of(4),
            Pins.of(6, 10),
            Pins.of(2, 8),
            Pins.of(4, 7),
            Pins.of(3, 6, 10),
            Pins.of(2, 4, 5),
            Pins.of(1, 2, 4),
            Pins.of(1, 2, 4, 7),
            Pins.of(3, 10),
            Pins.of(5, 7),
            Pins.of(4, 6, 7, 10));

    Ball nextBall(Game game, Random random) {
        double skill = (average - 100) / 200.0;
        if (game.canStrike()) {
            return Ball.leaving(random.nextDouble() < skill ? Pins.NONE : LEAVES.get(random.nextInt(LEAVES.size())));
        }
        Pins standing = game.rack().orElse(Pins.NONE);
        double chance = standing.isSplit() ? skill / 2 : skill + 0.25;
        return random.nextDouble() < chance ? Ball.leaving(Pins.NONE) : Ball.of(random.nextInt(game.standing()));
    }

    int score(Random random) {
        Game game = Game.start();
        while (!game.isComplete()) {
            game = game.roll(nextBall(game, random));
        }
        return game.total();
    }
}
