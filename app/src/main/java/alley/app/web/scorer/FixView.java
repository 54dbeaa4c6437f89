package alley.app.web.scorer;

import static java.util.stream.Collectors.joining;

import alley.app.lanes.Scoreboard;
import alley.app.text.Problem;
import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Pins;
import alley.bowling.Player;
import alley.bowling.Refusal;
import alley.bowling.notation.Marks;
import alley.bowling.series.Change;
import alley.scoresheet.FrameView;
import alley.scoresheet.NextBall;
import alley.scoresheet.Words;
import java.util.List;

/**
 * A frame being put right.
 *
 * @param leaves the pins that the new balls leave standing, where that is known
 * @param filled whether the balls tapped so far fill the frame
 * @param canSplit whether the last of them could have left a split
 */
public record FixView(
        String path,
        int version,
        String name,
        int player,
        int frame,
        FrameView was,
        FrameView now,
        String leaves,
        NextBall next,
        boolean filled,
        boolean canSplit,
        boolean canSave) {

    static FixView of(Scoreboard board, int player, int frame, String tapped, Words words) {
        Player line = board.match().player(player);
        Game before = line.game().before(frame);
        List<Ball> balls = read(board.match(), player, frame, tapped).balls();
        Game game = before.roll(balls);
        boolean filled = game.isComplete() || game.frameNumber() > frame;
        // The last frame begun may be left unfinished.
        boolean canSave =
                filled || (!balls.isEmpty() && frame == line.game().frames().size());
        String leaves = balls.stream()
                .flatMap(ball -> ball.leave().stream())
                .filter(leave -> leave.count() > 0)
                .map(Pins::toString)
                .collect(joining(", "));
        return new FixView(
                ScorerRoutes.path(board),
                board.version(),
                line.name(),
                player,
                frame,
                FrameView.of(line.game(), words).get(frame - 1),
                FrameView.of(game, words).get(frame - 1),
                leaves,
                filled ? NextBall.NONE : NextBall.of(game),
                filled,
                canSplit(before, balls),
                canSave);
    }

    private static boolean canSplit(Game before, List<Ball> balls) {
        if (balls.isEmpty() || balls.get(balls.size() - 1).leave().isPresent()) {
            return false;
        }
        try {
            Game game = before.roll(balls.subList(0, balls.size() - 1))
                    .roll(Ball.split(balls.get(balls.size() - 1).pins()));
            return game.balls().get(game.balls().size() - 1).isSplit();
        } catch (Refusal notASplit) {
            return false;
        }
    }

    /** The correction that the dialog's taps come to. Each is as the keypad sends a ball, with a bar after it. */
    static Change.Correct read(Match match, int player, int frame, String tapped) {
        Game game = match.player(player).game().before(frame);
        for (String entry : tapped.split("\\|", -1)) {
            if (entry.isEmpty()) {
                continue;
            }
            if (game.isComplete() || game.frameNumber() > frame) {
                throw new Problem("scorer.frame-is-full");
            }
            game = game.roll(Marks.readBall(game, entry));
        }
        return Change.Correct.of(
                match,
                player,
                frame,
                game.frames().size() < frame ? "" : Marks.write(game.frames().get(frame - 1)));
    }
}
