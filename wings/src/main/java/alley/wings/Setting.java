package alley.wings;

/** A number that a level's header may set. */
enum Setting {
    /** Tiles a second. */
    SPEED("speed", 5, 2, 10),
    /** Percent of the bird's speed. */
    EAGLE_SPEED("eagle-speed", 70, 0, 120),
    POWER_SECONDS("power-seconds", 7, 1, 60),
    HUNT_SECONDS("hunt-seconds", 12, 0, 600),
    CIRCLE_SECONDS("circle-seconds", 4, 0, 600);

    final String key;
    final int usual;
    final int least;
    final int most;

    Setting(String key, int usual, int least, int most) {
        this.key = key;
        this.usual = usual;
        this.least = least;
        this.most = most;
    }

    /** The bird must reach each tile's centre on a tick, to turn there. */
    boolean allows(int amount) {
        return amount >= least && amount <= most && (this != SPEED || World.TICKS_A_SECOND % amount == 0);
    }

    String range() {
        return this == SPEED ? "2, 3, 5, 6, 10" : least + "-" + most;
    }
}
