package alley.competition.figures;

import java.util.List;

/**
 * A bowler's average for one night, with the figures that it was worked out from.
 *
 * @param missing how many games the entering average stands in for
 */
public record Average(Basis basis, int pins, int games, int entering, int missing) {
    public static final Average NONE = new Average(Basis.NONE, 0, 0, 0, 0);

    public enum Basis {
        OWN,
        ENTERING,
        BLEND,
        FIRST_NIGHT,
        /** The lowest that the league's drop limit allows, which is given in place of the entering average. */
        DROP_LIMIT,
        NONE
    }

    /** The average of a newcomer who bowls these games. */
    public static Average ofFirstNight(List<Integer> games) {
        return games.isEmpty()
                ? NONE
                : new Average(
                        Basis.FIRST_NIGHT,
                        games.stream().mapToInt(Integer::intValue).sum(),
                        games.size(),
                        0,
                        0);
    }

    public boolean exists() {
        return basis != Basis.NONE;
    }

    public int value() {
        return switch (basis) {
            case OWN, FIRST_NIGHT, BLEND -> (pins + entering * missing) / (games + missing);
            case ENTERING, DROP_LIMIT, NONE -> entering;
        };
    }

    /** Whether the bowler has the games for an average of their own. */
    public boolean isEstablished() {
        return basis == Basis.OWN || basis == Basis.DROP_LIMIT;
    }
}
