package alley.scoresheet;

import alley.bowling.Ball;
import alley.bowling.Game;
import alley.bowling.Match;
import alley.bowling.Refusal;
import alley.bowling.notation.Marks;
import alley.bowling.series.MatchChange;
import java.util.ArrayList;
import java.util.List;

/**
 * The corrected frame that results from a scorer's taps in the correction dialog.
 *
 * @param before the game as it stood before the corrected frame
 */
public record TappedCorrection(Game before, MatchChange.Correct correction) {
    private static final String SPLIT = "split";

    /**
     * Reads taps that each end with a bar, such as {@code 8|split|/|}. A tap is a ball as the keypad sends it, or
     * {@code split}, which marks or unmarks the previous ball as a split.
     */
    public static TappedCorrection read(Match match, int player, int frame, String taps) {
        Game before = match.player(player).game().before(frame);
        List<Ball> balls = new ArrayList<>();
        for (String tap : TextSplitter.cut(taps, '|')) {
            Game game = before.roll(balls);
            if (tap.equals(SPLIT) && !balls.isEmpty()) {
                Ball last = balls.remove(balls.size() - 1);
                balls.add(last.isSplit() ? Ball.of(last.pins()) : Ball.split(last.pins()));
            } else if (!tap.isEmpty() && !tap.equals(SPLIT)) {
                if (game.isComplete() || game.frameNumber() > frame) {
                    throw Refusal.of(Refusal.Code.FRAME_TOO_LONG).with("frame", frame);
                }
                balls.add(Marks.readBall(game, tap));
            }
        }
        String marks =
                balls.isEmpty() ? "" : Marks.write(before.roll(balls).frames().get(frame - 1));
        return new TappedCorrection(before, MatchChange.Correct.of(match, player, frame, marks));
    }

    Game game() {
        return before.roll(correction.balls());
    }

    public boolean fillsFrame() {
        return game().isComplete() || game().frameNumber() > correction.frame();
    }

    /** Returns whether the last ball could have left a split, and was entered without the pins that would tell. */
    boolean canSplit() {
        List<Ball> balls = correction.balls();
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
}
