package alley.bowling.series;

import alley.bowling.Ball;
import alley.bowling.Bowler;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Player;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a scorer does to a match. A match is the fold of its changes. */
public sealed interface Change {
    Match applyTo(Match match);

    /** Refuses what may not be done now. A stored change is never checked again, so old logs keep their meaning. */
    default void check(Match match) {}

    /** A latecomer gets a line of their own, unless their team shares one. */
    static Change joining(Match match, Player latecomer) {
        for (int player = 0; player < match.players().size(); player++) {
            Player line = match.player(player);
            if (line.isBaker()
                    && !line.hasLeft()
                    && !latecomer.isBaker()
                    && line.team().equals(latecomer.team())) {
                if (latecomer.handicap() != 0) {
                    throw Refusal.of(Refusal.Code.BAKER_HANDICAP).with("name", line.name());
                }
                return new JoinRotation(player, latecomer.bowler());
            }
        }
        return new Join(latecomer);
    }

    record Roll(int player, Ball ball) implements Change {
        /** An entry such as {@code 7}, {@code X} or {@code 7-10} as the next ball of a player, or of whoever is up. */
        public static Roll of(Match match, @Nullable Integer player, String entry) {
            int thrower = player != null ? player : up(match);
            return new Roll(thrower, Marks.readBall(match.player(thrower).game(), entry));
        }

        @Override
        public Match applyTo(Match match) {
            return match.roll(player, ball);
        }
    }

    record Correct(int player, int frame, List<Ball> balls) implements Change {
        public static Correct of(Match match, int player, int frame, String marks) {
            Game game = match.player(player).game();
            List<Ball> balls = new ArrayList<>(Marks.readFrame(game.before(frame), marks));
            List<Ball> old =
                    frame <= game.frames().size() ? game.frames().get(frame - 1).balls() : List.of();
            // Marks don't say which pins stood, so the balls before the mistake keep their leaves.
            for (int i = 0; i < Math.min(balls.size(), old.size()) && saysLess(balls.get(i), old.get(i)); i++) {
                balls.set(i, withLeaveOf(old.get(i), balls.get(i)));
            }
            return new Correct(player, frame, List.copyOf(balls));
        }

        private static Ball withLeaveOf(Ball old, Ball typed) {
            return old.leave()
                    .map(Ball::leaving)
                    .map(ball -> old.isFoul() ? ball.fouled() : ball)
                    .orElse(typed);
        }

        private static boolean saysLess(Ball typed, Ball old) {
            return (typed.shot().isEmpty() || typed.shot().equals(old.shot()))
                    && typed.pins() == old.pins()
                    && typed.isFoul() == old.isFoul()
                    && typed.leave().isEmpty()
                    && (old.isSplit() || !typed.isSplit());
        }

        @Override
        public Match applyTo(Match match) {
            return match.correct(player, frame, balls);
        }
    }

    record Join(Player latecomer) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.join(latecomer);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.isComplete());
        }
    }

    record JoinRotation(int player, Bowler latecomer) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.joinRotation(player, latecomer);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.player(player).game().isComplete());
        }
    }

    record Skip(int player) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.skip(player);
        }
    }

    record Leave(int player) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.leave(player);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.isComplete());
        }
    }

    record ComeBack(int player) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.comeBack(player);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.isComplete());
        }
    }

    /** The seat is the place in a Baker line's order, and 0 on any other line. */
    record Substitute(int player, int seat, Bowler in) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.substitute(player, seated(match, player, seat), in);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.player(player).game().isComplete());
        }
    }

    record Rename(int player, int seat, Bowler right) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.rename(player, seated(match, player, seat), right);
        }
    }

    record Handicap(int player, int pins) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.handicap(player, pins);
        }
    }

    record OwnRules(int player, Rules rules) implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.ownRules(player, rules);
        }
    }

    record Undo() implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.undo();
        }
    }

    record Redo() implements Change {
        @Override
        public Match applyTo(Match match) {
            return match.redo();
        }
    }

    static int up(Match match) {
        return match.up().orElseThrow(() -> Refusal.of(Refusal.Code.GAME_OVER));
    }

    private static void refuseIfOver(boolean over) {
        if (over) {
            throw Refusal.of(Refusal.Code.LINE_UP_SETTLED);
        }
    }

    private static Bowler seated(Match match, int player, int seat) {
        List<Bowler> bowlers = match.player(player).bowlers();
        if (seat < 0 || seat >= bowlers.size()) {
            throw Refusal.of(Refusal.Code.NO_SUCH_PLAYER);
        }
        return bowlers.get(seat);
    }
}
