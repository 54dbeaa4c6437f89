package alley.scoresheet;

import static java.util.stream.Collectors.joining;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Pins;
import alley.bowling.Player;
import java.util.List;

/**
 * The dialog in which a scorer corrects one frame.
 *
 * @param player the player's index in the match, from 0
 * @param frame the frame's number, from 1
 * @param was the frame before the correction
 * @param now the frame with the balls tapped so far
 * @param leaves the pins that the new balls leave standing, where the pins are known
 * @param filled whether the balls tapped so far fill the frame
 * @param canSplit whether the last ball tapped could have left a split
 */
public record CorrectionView(
        String name,
        int player,
        int frame,
        FrameView was,
        FrameView now,
        String leaves,
        NextBallOptions next,
        boolean filled,
        boolean canSplit,
        boolean canSave) {

    public static CorrectionView of(Match match, TappedCorrection tapped, Translations words) {
        int player = tapped.correction().player();
        int frame = tapped.correction().frame();
        Player line = match.player(player);
        List<Ball> balls = tapped.correction().balls();
        Game game = tapped.game();
        boolean filled = tapped.fillsFrame();
        // Only the player's latest frame may be saved unfinished, because no balls follow it.
        boolean canSave =
                filled || (!balls.isEmpty() && frame == line.game().frames().size());
        String leaves = balls.stream()
                .flatMap(ball -> ball.leave().stream())
                .filter(leave -> leave.count() > 0 && !game.rules().hasLetterMarks())
                .map(Pins::toString)
                .collect(joining(", "));
        return new CorrectionView(
                line.name(),
                player,
                frame,
                FrameView.of(line.game(), words).get(frame - 1),
                FrameView.of(game, words).get(frame - 1),
                leaves,
                filled ? NextBallOptions.none(game.rules()) : NextBallOptions.of(game),
                filled,
                tapped.canSplit(),
                canSave);
    }
}
