package alley.bowling.stats;

/** A mutable counter that builds a {@link Rate}. It uses int, because long is slow in the browser build. */
final class RateCounter {
    private int made;
    private int faced;

    void add(boolean wasMade) {
        add(wasMade ? 1 : 0);
    }

    void add(int amount) {
        made += amount;
        faced++;
    }

    void add(RateCounter more) {
        made += more.made;
        faced += more.faced;
    }

    Rate rate() {
        return new Rate(made, faced);
    }
}
