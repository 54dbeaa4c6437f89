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
            case ENTERING, NONE -> entering;
        };
    }
}
