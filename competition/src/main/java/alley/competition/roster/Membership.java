package alley.competition.roster;

import java.util.OptionalInt;

/**
 * What the roster says about a bowler in one session.
 *
 * @param entering a league's entering average, or a club's base average
 * @param givenHandicap a fixed handicap per game, used instead of one computed from the average
 * @param penalty the pins that a club deducts once from the bowler's total for a session
 * @param guest whether the bowler is left out of a club's season table
 * @param left whether the bowler has left, and so is in no suggested line-up
 */
public record Membership(
        TeamId team, OptionalInt entering, OptionalInt givenHandicap, int penalty, boolean guest, boolean left) {
    /** The membership of a substitute or a guest about whom nothing is known. */
    public static final Membership OUTSIDER = new Membership(TeamId.NONE, OptionalInt.empty(), 0, true, false);

    /** Creates a membership with no penalty. A handicap of 0 means that none is given. */
    public Membership(TeamId team, OptionalInt entering, int handicap, boolean guest, boolean left) {
        this(team, entering, handicap == 0 ? OptionalInt.empty() : OptionalInt.of(handicap), 0, guest, left);
    }

    public int handicap() {
        return givenHandicap.orElse(0);
    }

    public Membership withTeam(TeamId other) {
        return new Membership(other, entering, givenHandicap, penalty, guest, left);
    }

    public Membership withEntering(int average) {
        return new Membership(team, OptionalInt.of(average), givenHandicap, penalty, guest, left);
    }

    /** A handicap of 0 removes the given handicap. */
    public Membership withHandicap(int pins) {
        return new Membership(
                team, entering, pins == 0 ? OptionalInt.empty() : OptionalInt.of(pins), penalty, guest, left);
    }

    public Membership leaving() {
        return new Membership(team, entering, givenHandicap, penalty, guest, true);
    }
}
