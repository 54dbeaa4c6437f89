package alley.app.lanes;

import alley.app.games.StoredMatch;
import alley.bowling.Ball;
import alley.bowling.Match;
import alley.bowling.Refusal;
import alley.bowling.series.Change;
import java.util.List;

/** Recognises a tap for a ball that is already on the sheet, as when two phones score the same game. */
public record RepeatedBalls(Scoreboards boards) {
    /**
     * Whether an entry, tapped on the board of some version, means the ball that was recorded next. The answer is no once
     * anything but balls has followed that version, because the ball may have been undone or corrected.
     */
    public boolean isRecordedAfter(String matchId, int version, String entry) {
        return boards.store().read(sql -> {
            StoredMatch stored = boards.stored(sql, matchId);
            int changesSince = stored.version() - version;
            if (changesSince < 1 || boards.log().ballsSince(sql, matchId, version) != changesSince) {
                return false;
            }
            Match after = stored.match();
            for (int later = 1; later < changesSince; later++) {
                after = after.undo();
            }
            return leadsTo(after.undo(), entry, after);
        });
    }

    /** Compares the counts only, because one phone may tap 8 where the other picks the 7 and the 10 as standing. */
    private static boolean leadsTo(Match before, String entry, Match after) {
        try {
            Change.Roll roll = Change.Roll.of(before, null, entry);
            List<Ball> tapped =
                    roll.applyTo(before).player(roll.player()).game().balls();
            List<Ball> recorded = after.player(roll.player()).game().balls();
            int last = tapped.size() - 1;
            return tapped.size() == recorded.size()
                    && tapped.get(last).pins() == recorded.get(last).pins()
                    && tapped.get(last).isFoul() == recorded.get(last).isFoul();
        } catch (Refusal impossibleThere) {
            return false;
        }
    }
}
