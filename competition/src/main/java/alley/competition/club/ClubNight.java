package alley.competition.club;

import alley.competition.Sitting;

/**
 * What kind of night it is.
 *
 * @param extra whether it is an extra night (번개), and not a regular one (정모)
 */
public record ClubNight(boolean extra, TeamScore teamScore) implements Sitting.Plan {
    public static final ClubNight REGULAR = new ClubNight(false, TeamScore.DIFFERENCE);

    /** What the night's teams are ranked by. */
    public enum TeamScore {
        DIFFERENCE,
        SCRATCH,
        NONE
    }

    public static ClubNight of(Sitting sitting) {
        return sitting.plan() instanceof ClubNight night ? night : REGULAR;
    }

    /** A regular night has one stored form, so that saying so changes nothing. */
    public Sitting in(Sitting sitting) {
        return sitting.with(equals(REGULAR) ? Sitting.USUAL.plan() : this);
    }
}
