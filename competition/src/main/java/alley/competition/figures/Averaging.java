package alley.competition.figures;

import java.util.OptionalInt;

/**
 * How an average is worked out.
 *
 * @param blend whether, until it is established, the entering average stands in only for the games still missing
 */
public record Averaging(int establishedAfter, boolean blend) {
    public static final Averaging FROM_THE_FIRST_GAME = new Averaging(0, false);

    /** The average for the next night. */
    public Average of(BowlerSeason season, OptionalInt entering) {
        int missing = Math.max(0, establishedAfter - season.games());
        if (missing == 0 && season.games() > 0) {
            return new Average(Average.Basis.OWN, season.pins(), season.games(), 0, 0);
        }
        if (entering.isEmpty()) {
            return season.firstNight();
        }
        Average.Basis basis = blend && season.games() > 0 ? Average.Basis.BLEND : Average.Basis.ENTERING;
        return new Average(basis, season.pins(), season.games(), entering.getAsInt(), missing);
    }
}
