package alley.bowling;

import java.util.Random;

/** Legal games made from a seed, with fouls, splits and leaves among their balls. */
public final class RandomGames {
    private RandomGames() {}

    public static Game any(Random random) {
        Game game = Game.start(Rules.all().get(random.nextInt(Rules.all().size())));
        for (int balls = 1 + random.nextInt(45); balls > 0 && !game.isComplete(); balls--) {
            game = game.roll(ball(game, random));
        }
        return game;
    }

    public static Ball ball(Game game, Random random) {
        int kind = random.nextInt(10);
        if (game.rules().hasPinValues() && kind != 2) {
            Ball ball = kind == 1 && game.canStrike()
                    ? Ball.shot(String.valueOf("HSCALR".charAt(random.nextInt(6))))
                    : Ball.of(
                            kind < 6
                                    ? game.standing()
                                    : game.legalCounts()
                                            .get(random.nextInt(
                                                    game.legalCounts().size())));
            return random.nextInt(12) == 0 ? ball.fouled() : ball;
        }
        if (kind == 0) {
            return Ball.foul();
        }
        if (kind == 1 && game.canStrike()) {
            return Ball.split(1 + random.nextInt(8));
        }
        if (kind == 2 && game.rack().isPresent()) {
            return Ball.leaving(Pins.of(game.rack().get().numbers().stream()
                    .filter(pin -> random.nextInt(3) == 0)
                    .mapToInt(pin -> pin)
                    .toArray()));
        }
        return Ball.of(kind < 6 ? game.standing() : kind == 6 ? 0 : random.nextInt(game.standing() + 1));
    }
}
