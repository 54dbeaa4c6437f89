package alley.app.lanes;

import alley.app.games.StoredMatch;
import alley.bowling.Ball;
import alley.bowling.Match;
import alley.bowling.Refusal;
import alley.bowling.series.MatchChange;
import java.util.List;

/** Recognises an entry for a ball that is already recorded, as when two phones score the same game. */
public record RepeatedBalls(Scoreboards boards) {
    /**
     * Returns whether an entry made at the given match version equals the ball that was recorded next. Returns false if
     * any change but a ball has followed that version, because the ball may have been undone or corrected.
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

    /** Compares only pin counts and fouls, because one phone may enter 8 while another marks the 7-10 as standing. */
    private static boolean leadsTo(Match before, String entry, Match after) {
        try {
            MatchChange.Roll roll = MatchChange.Roll.of(before, null, entry);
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
