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

/** An action that a scorer takes in a match. Applying the stored changes in order rebuilds the match. */
public sealed interface MatchChange {
    Match applyTo(Match match);

    /** Refuses a new change that is not allowed. Stored changes are not checked again, so old logs still replay. */
    default void check(Match match) {}

    /** Returns the change that adds a latecomer: to the rotation of their Baker team, or else as a new player. */
    static MatchChange joining(Match match, Player latecomer) {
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

    record Roll(int player, Ball ball) implements MatchChange {
        /** Reads an entry such as {@code X} or {@code 7-10} as a player's next ball. Null means whoever is up. */
        public static Roll of(Match match, @Nullable Integer player, String entry) {
            int thrower = player != null ? player : up(match);
            return new Roll(thrower, Marks.readBall(match.player(thrower).game(), entry));
        }

        @Override
        public Match applyTo(Match match) {
            return match.roll(player, ball);
        }
    }

    record Correct(int player, int frame, List<Ball> balls) implements MatchChange {
        public static Correct of(Match match, int player, int frame, String marks) {
            Game game = match.player(player).game();
            List<Ball> balls = new ArrayList<>(Marks.readFrame(game.before(frame), marks));
            List<Ball> old =
                    frame <= game.frames().size() ? game.frames().get(frame - 1).balls() : List.of();
            // Typed marks do not say which pins stood, so the balls before the first changed ball keep their leaves.
            for (int i = 0;
                    i < Math.min(balls.size(), old.size()) && isSameWithLessDetail(balls.get(i), old.get(i));
                    i++) {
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

        private static boolean isSameWithLessDetail(Ball typed, Ball old) {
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

    record Join(Player latecomer) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.join(latecomer);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.isComplete());
        }
    }

    record JoinRotation(int player, Bowler latecomer) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.joinRotation(player, latecomer);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.player(player).game().isComplete());
        }
    }

    record Skip(int player) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.skip(player);
        }
    }

    record Leave(int player) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.leave(player);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.isComplete());
        }
    }

    record ComeBack(int player) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.comeBack(player);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.isComplete());
        }
    }

    /** Replaces a bowler. The seat is the bowler's index in a Baker team's order, and otherwise 0. */
    record Substitute(int player, int seat, Bowler in) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.substitute(player, bowlerInSeat(match, player, seat), in);
        }

        @Override
        public void check(Match match) {
            refuseIfOver(match.player(player).game().isComplete());
        }
    }

    record Rename(int player, int seat, Bowler right) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.rename(player, bowlerInSeat(match, player, seat), right);
        }
    }

    record Handicap(int player, int pins) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.handicap(player, pins);
        }
    }

    record OwnRules(int player, Rules rules) implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.ownRules(player, rules);
        }
    }

    record Undo() implements MatchChange {
        @Override
        public Match applyTo(Match match) {
            return match.undo();
        }
    }

    record Redo() implements MatchChange {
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

    private static Bowler bowlerInSeat(Match match, int player, int seat) {
        List<Bowler> bowlers = match.player(player).bowlers();
        if (seat < 0 || seat >= bowlers.size()) {
            throw Refusal.of(Refusal.Code.NO_SUCH_PLAYER);
        }
        return bowlers.get(seat);
    }
}
