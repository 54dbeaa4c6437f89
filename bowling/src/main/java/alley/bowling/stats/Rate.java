package alley.bowling.stats;

import java.util.OptionalDouble;

/** A ratio that keeps both of its numbers, such as 6 spares made of 10 faced, or 540 pins in 3 games. */
public record Rate(long made, long faced) {
    /** Returns {@code made / faced}, or empty if {@code faced} is 0. */
    public OptionalDouble value() {
        return faced == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) made / faced);
    }
}
