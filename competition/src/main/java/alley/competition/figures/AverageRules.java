package alley.competition.figures;

import java.util.OptionalInt;

/**
 * How an average is worked out.
 *
 * @param blend whether, until it is established, the entering average stands in only for the games still missing
 * @param dropLimit how far it may fall below the entering average
 */
public record AverageRules(int establishedAfter, boolean blend, OptionalInt dropLimit) {
    public static final AverageRules FROM_THE_FIRST_GAME = new AverageRules(0, false, OptionalInt.empty());

    /** The average for the next night. */
    public Average of(BowlerSeason season, OptionalInt entering) {
        Average own = unlimited(season, entering);
        int lowest = entering.isPresent() && dropLimit.isPresent() ? entering.getAsInt() - dropLimit.getAsInt() : 0;
        return own.value() < lowest
                ? new Average(Average.Basis.DROP_LIMIT, season.pins(), season.games(), lowest, 0)
                : own;
    }

    private Average unlimited(BowlerSeason season, OptionalInt entering) {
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
