package alley.bowling.stats;

import java.util.OptionalDouble;

/** So many out of so many: spares made of those faced, or pins over games. */
public record Rate(long made, long faced) {
    public static final Rate NONE = new Rate(0, 0);

    Rate plus(long more) {
        return new Rate(made + more, faced + 1);
    }

    Rate plus(boolean wasMade) {
        return plus(wasMade ? 1 : 0);
    }

    /** The quotient, unless nothing was faced. */
    public OptionalDouble value() {
        return faced == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) made / faced);
    }
}
