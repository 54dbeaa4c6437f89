package alley.app.sheets.rows;

import alley.bowling.Frame;
import alley.bowling.Game;
import alley.bowling.Refusal;
import alley.bowling.Rules;
import alley.bowling.notation.Marks;
import java.util.List;

/** Reads a game that is written with one frame in each cell. */
public final class FrameCells {
    private FrameCells() {}

    public static Game read(Rules rules, List<String> cells) {
        Game game = Game.start(rules);
        for (int frame = 1; frame <= cells.size(); frame++) {
            if (!cells.get(frame - 1).isBlank()) {
                if (game.frameNumber() < frame) {
                    throw Refusal.of(Refusal.Code.FRAME_UNFINISHED).with("frame", game.frameNumber());
                }
                game = game.roll(Marks.readFrame(game, cells.get(frame - 1)));
            }
        }
        return game;
    }

    public static void checkRunningTotal(Game game, int frame, int stated) {
        // Some boards show a frame's total before its bonus is known, so compare with the pins earned so far.
        int sum = game.frames().stream().limit(frame).mapToInt(Frame::score).sum();
        int earned = Math.max(0, sum);
        if (stated != earned) {
            Refusal refusal = Refusal.of(Refusal.Code.WRONG_TOTAL).with("frame", frame);
            throw refusal.with("stated", stated).with("total", earned);
        }
    }
}
