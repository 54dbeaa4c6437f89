package alley.bowling.stats;

/** A {@link Rate} that is still being counted. Its numbers are not long, because those are slow in a browser. */
final class Count {
    private int made;
    private int faced;

    void add(boolean wasMade) {
        add(wasMade ? 1 : 0);
    }

    void add(int amount) {
        made += amount;
        faced++;
    }

    void add(Count more) {
        made += more.made;
        faced += more.faced;
    }

    Rate rate() {
        return new Rate(made, faced);
    }
}
