package alley.bowling.league;

import java.util.OptionalInt;

/**
 * Someone on the roster.
 *
 * @param team empty for a substitute, and in a club
 * @param handicap a club's fixed handicap for each game
 * @param guest whether they bowl in a club without entering its season table
 */
public record Member(String bowler, String team, OptionalInt entering, int handicap, boolean guest) {
    /** Someone of whom nothing is known. */
    public static Member outsider(String bowler) {
        return new Member(bowler, "", OptionalInt.empty(), 0, true);
    }
}
