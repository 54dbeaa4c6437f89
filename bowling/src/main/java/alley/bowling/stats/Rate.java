package alley.bowling.stats;

import java.util.OptionalDouble;

/** So many out of so many: spares made of those faced, or pins over games. */
public record Rate(long made, long faced) {
    public static final Rate NONE = new Rate(0, 0);

    /** The quotient, unless nothing was faced. */
    public OptionalDouble value() {
        return faced == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) made / faced);
    }
}
