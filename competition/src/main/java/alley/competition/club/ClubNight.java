package alley.competition.club;

import alley.competition.core.SessionDetails;

/**
 * The kind of a club night, and how its teams are ranked.
 *
 * @param extra whether the night is an informal extra meeting, and not one of the club's regular nights
 */
public record ClubNight(boolean extra, TeamScore teamScore) implements SessionDetails.SessionPlan {
    public static final ClubNight REGULAR = new ClubNight(false, TeamScore.DIFFERENCE);

    /** The figure by which a night's teams are ranked. The difference is the pins above the base averages. */
    public enum TeamScore {
        DIFFERENCE,
        SCRATCH,
        NONE
    }

    public static ClubNight of(SessionDetails details) {
        return details.plan() instanceof ClubNight night ? night : REGULAR;
    }

    /** Stores this kind in a night's details. {@link #REGULAR} is stored as the default, so it is not a change. */
    public SessionDetails in(SessionDetails details) {
        return details.with(equals(REGULAR) ? SessionDetails.USUAL.plan() : this);
    }
}
