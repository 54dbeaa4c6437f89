package alley.competition.roster;

import java.util.OptionalInt;

/**
 * What the roster says of a bowler in some week.
 *
 * @param entering a league's entering average, or a club's base
 * @param handicap a club's fixed handicap for each game
 * @param guest whether they bowl in a club without entering its season table
 * @param left whether they have left, and so are in no line-up that Alley suggests
 */
public record Membership(TeamId team, OptionalInt entering, int handicap, boolean guest, boolean left) {
    /** That of someone of whom nothing is known: a substitute, or a guest. */
    public static final Membership OUTSIDER = new Membership(TeamId.NONE, OptionalInt.empty(), 0, true, false);

    /** This, with what differs between two others taken from the second. */
    public Membership changedAs(Membership from, Membership to) {
        return new Membership(
                from.team.equals(to.team) ? team : to.team,
                from.entering.equals(to.entering) ? entering : to.entering,
                from.handicap == to.handicap ? handicap : to.handicap,
                from.guest == to.guest ? guest : to.guest,
                from.left == to.left ? left : to.left);
    }

    public Membership leaving() {
        return new Membership(team, entering, handicap, guest, true);
    }
}
