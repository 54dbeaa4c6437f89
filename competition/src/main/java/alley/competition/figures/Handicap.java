package alley.competition.figures;

import java.util.OptionalInt;

/** A bowler's handicap: a percent of the base less their average. */
public record Handicap(int percent, int base, OptionalInt max, boolean negative) {
    /** Before its limits. */
    public int raw(int average) {
        return percent * (base - average) / 100;
    }

    public int of(int average) {
        return Math.min(max.orElse(Integer.MAX_VALUE), negative ? raw(average) : Math.max(0, raw(average)));
    }
}
