package alley.bowling.notation;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Pins;
import alley.bowling.Refusal;
import org.jspecify.annotations.Nullable;

/** One ball as it was typed. How many pins {@code X} and {@code /} stand for depends on the state of the game. */
record TypedMark(MarkType kind, int pins, @Nullable Pins leave) {
    enum MarkType {
        STRIKE,
        SPARE,
        FOUL,
        SPLIT,
        COUNT
    }

    static final TypedMark STRIKE = new TypedMark(MarkType.STRIKE, 0, null);
    static final TypedMark SPARE = new TypedMark(MarkType.SPARE, 0, null);
    static final TypedMark FOUL = new TypedMark(MarkType.FOUL, 0, null);
    static final TypedMark ZERO = new TypedMark(MarkType.COUNT, 0, null);

    TypedMark leaving(Pins standing) {
        return kind == MarkType.FOUL ? this : new TypedMark(kind, pins, standing);
    }

    /** Returns the ball that this mark stands for as the next ball of the given game. */
    Ball at(Game game) {
        int felled = felled(game);
        if (leave == null) {
            return switch (kind) {
                case FOUL -> Ball.foul();
                case SPLIT -> Ball.split(felled);
                default -> Ball.of(felled);
            };
        }
        int byLeave = game.standing() - leave.count();
        if (kind == MarkType.STRIKE ? byLeave < game.rules().strikePins() : byLeave != felled) {
            throw refusal(Refusal.Code.LEAVE_DISAGREES, game)
                    .with("pins", felled)
                    .with("leave", leave);
        }
        return Ball.leaving(leave);
    }

    int felled(Game game) {
        if (game.isComplete()) {
            throw refusal(Refusal.Code.GAME_OVER, game);
        }
        if (kind == MarkType.STRIKE && !game.canStrike()) {
            throw refusal(Refusal.Code.NOT_A_STRIKE, game).with("meant", meantForAStrike(game));
        }
        if (kind == MarkType.SPARE && !game.canSpare()) {
            throw refusal(Refusal.Code.NOT_A_SPARE, game);
        }
        return kind == MarkType.STRIKE || kind == MarkType.SPARE ? game.standing() : pins;
    }

    private static String meantForAStrike(Game game) {
        if (!game.canSpare()) {
            return String.valueOf(game.standing());
        }
        int down = game.rules().rackValue() - game.standing();
        return (down == 0 ? "-" : String.valueOf(down)) + game.rules().markSeparator() + "/";
    }

    static Refusal refusal(Refusal.Code code, Game game) {
        return Refusal.of(code).with("frame", game.frameNumber());
    }
}
