package alley.app.games;

import alley.bowling.Match;
import alley.bowling.series.MatchChange;
import java.time.Instant;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A match as rebuilt from the {@link MatchLog}.
 *
 * @param number the game's number within its series, from 1
 * @param carried for each starting player, the id of the series line that the player continues
 * @param version how many changes the match has had
 * @param latest the most recent change
 */
public record StoredMatch(
        String id,
        String seriesId,
        int number,
        String lane,
        Instant started,
        List<Integer> carried,
        int version,
        Match match,
        @Nullable MatchChange latest,
        CorrectedFrames corrections) {

    StoredMatch after(MatchChange change, Instant at) {
        Match next = change.applyTo(match);
        CorrectedFrames frames = corrections.after(change, match, next, at);
        return new StoredMatch(id, seriesId, number, lane, started, carried, version + 1, next, change, frames);
    }

    StoredMatch onLane(String other) {
        return new StoredMatch(id, seriesId, number, other, started, carried, version, match, latest, corrections);
    }

    /** Returns the player who threw the latest ball, if the latest change was a ball. */
    public OptionalInt justBowled() {
        return latest instanceof MatchChange.Roll roll ? OptionalInt.of(roll.player()) : OptionalInt.empty();
    }
}
