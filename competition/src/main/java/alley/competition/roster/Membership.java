package alley.competition.roster;

import java.util.OptionalInt;

/**
 * What the roster says of a bowler in some week.
 *
 * @param entering a league's entering average, or a club's base
 * @param givenHandicap a fixed handicap for each game, where it is not worked out from the average
 * @param penalty the pins that a club takes once from their night's total
 * @param guest whether they bowl in a club without entering its season table
 * @param left whether they have left, and so are in no line-up that Alley suggests
 */
public record Membership(
        TeamId team, OptionalInt entering, OptionalInt givenHandicap, int penalty, boolean guest, boolean left) {
    /** That of someone of whom nothing is known: a substitute, or a guest. */
    public static final Membership OUTSIDER = new Membership(TeamId.NONE, OptionalInt.empty(), 0, true, false);

    /** One with no penalty, whose handicap of 0 is none. */
    public Membership(TeamId team, OptionalInt entering, int handicap, boolean guest, boolean left) {
        this(team, entering, handicap == 0 ? OptionalInt.empty() : OptionalInt.of(handicap), 0, guest, left);
    }

    public int handicap() {
        return givenHandicap.orElse(0);
    }

    public Membership withEntering(int average) {
        return new Membership(team, OptionalInt.of(average), givenHandicap, penalty, guest, left);
    }

    /** A handicap of 0 is none. */
    public Membership withHandicap(int pins) {
        return new Membership(
                team, entering, pins == 0 ? OptionalInt.empty() : OptionalInt.of(pins), penalty, guest, left);
    }

    public Membership leaving() {
        return new Membership(team, entering, givenHandicap, penalty, guest, true);
    }
}
