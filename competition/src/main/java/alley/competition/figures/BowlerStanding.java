package alley.competition.figures;

import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;

/**
 * A bowler's row in the standings.
 *
 * @param next the average and handicap for the next session
 */
public record BowlerStanding(BowlerId bowler, Membership membership, BowlerSeason season, AverageAndHandicap next) {
    /** Returns the pins gained over the entering average, or over the first session's average if there is none. */
    public int improvement() {
        int start = membership.entering().orElse(season.firstNight().value());
        return season.games() == 0 ? 0 : season.pins() / season.games() - start;
    }
}
