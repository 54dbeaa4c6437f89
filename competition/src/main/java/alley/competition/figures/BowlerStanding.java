package alley.competition.figures;

import alley.competition.roster.BowlerId;
import alley.competition.roster.Membership;

/**
 * A bowler's row in the standings.
 *
 * @param next their average and handicap for the next night
 */
public record BowlerStanding(BowlerId bowler, Membership membership, BowlerSeason season, AverageAndHandicap next) {
    /** The pins gained on the entering average, or on the first night's. */
    public int improvement() {
        return season.games() == 0
                ? 0
                : season.pins() / season.games()
                        - membership.entering().orElse(season.firstNight().value());
    }
}
