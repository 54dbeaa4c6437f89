package alley.app.web.lanes;

import alley.app.lanes.Scoreboard;
import alley.bowling.Game;
import alley.bowling.Player;
import alley.bowling.notation.Marks;
import alley.bowling.series.LegalKeys;
import alley.scoresheet.FrameView;
import alley.scoresheet.KeysView;
import alley.scoresheet.Words;
import java.util.List;

/**
 * A frame being put right.
 *
 * @param marks those that have been tapped so far
 * @param filled whether they fill the frame
 */
public record FixView(
        String path,
        int version,
        String name,
        int player,
        int frame,
        String marks,
        FrameView was,
        FrameView now,
        KeysView keys,
        boolean filled,
        boolean canSave) {
    static FixView of(Scoreboard board, int player, int frame, String marks, Words words) {
        Player line = board.match().player(player);
        Game before = line.game().before(frame);
        Game game = before.roll(Marks.readFrame(before, marks));
        boolean filled = game.isComplete() || game.frameNumber() > frame;
        // The last frame begun may be left unfinished.
        boolean canSave =
                filled || (!marks.isEmpty() && frame == line.game().frames().size());
        return new FixView(
                ScorerRoutes.path(board),
                board.version(),
                line.name(),
                player,
                frame,
                marks,
                FrameView.of(line.game(), words).get(frame - 1),
                FrameView.of(game, words).get(frame - 1),
                KeysView.of(filled ? List.of() : LegalKeys.of(game), words),
                filled,
                canSave);
    }
}
