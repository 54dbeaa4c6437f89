package alley.competition.club;

import alley.competition.core.SessionDetails;

/**
 * What kind of night it is.
 *
 * @param extra whether it is an extra night (번개), and not a regular one (정모)
 */
public record ClubNight(boolean extra, TeamScore teamScore) implements SessionDetails.SessionPlan {
    public static final ClubNight REGULAR = new ClubNight(false, TeamScore.DIFFERENCE);

    /** What the night's teams are ranked by. */
    public enum TeamScore {
        DIFFERENCE,
        SCRATCH,
        NONE
    }

    public static ClubNight of(SessionDetails details) {
        return details.plan() instanceof ClubNight night ? night : REGULAR;
    }

    /** A regular night has one stored form, so that saying so changes nothing. */
    public SessionDetails in(SessionDetails details) {
        return details.with(equals(REGULAR) ? SessionDetails.USUAL.plan() : this);
    }
}
