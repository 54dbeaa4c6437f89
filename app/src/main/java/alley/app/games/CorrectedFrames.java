package alley.app.games;

import static java.util.stream.Collectors.joining;

import alley.bowling.Frame;
import alley.bowling.Match;
import alley.bowling.series.MatchChange;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * The history of a match's frame corrections, including the corrections that have been undone.
 *
 * @param depth how many changes to the match can be undone
 */
public record CorrectedFrames(List<FrameCorrection> all, int depth) {
    static final CorrectedFrames NONE = new CorrectedFrames(List.of(), 0);

    private static final int BEYOND_REDO = Integer.MAX_VALUE;

    /** A corrected frame. Its depth is how many changes could be undone just after it, so undoing past that removes it. */
    public record FrameCorrection(Instant at, int player, int frame, String was, String became, int depth) {}

    public boolean stands(FrameCorrection correction) {
        return correction.depth() <= depth;
    }

    CorrectedFrames after(MatchChange change, Match before, Match after, Instant at) {
        if (change instanceof MatchChange.Undo || change instanceof MatchChange.Redo) {
            return new CorrectedFrames(all, change instanceof MatchChange.Undo ? depth - 1 : depth + 1);
        }
        List<FrameCorrection> entries = new ArrayList<>();
        for (FrameCorrection old : all) {
            int newDepth = stands(old) ? old.depth() : BEYOND_REDO;
            entries.add(new FrameCorrection(old.at(), old.player(), old.frame(), old.was(), old.became(), newDepth));
        }
        if (change instanceof MatchChange.Correct fix) {
            entries.add(new FrameCorrection(
                    at, fix.player(), fix.frame(), marks(before, fix), marks(after, fix), depth + 1));
        }
        return new CorrectedFrames(List.copyOf(entries), depth + 1);
    }

    private static String marks(Match match, MatchChange.Correct fix) {
        return match.player(fix.player()).game().frames().stream()
                .filter(frame -> frame.number() == fix.frame())
                .map(Frame::toString)
                .collect(joining());
    }
}
