package alley.wings;

/** A number that a level's header may set. */
enum LevelSetting {
    /** The bird's speed in tiles per second. */
    SPEED("speed", 5, 2, 10),
    /** The eagles' speed as a percentage of the bird's speed. */
    EAGLE_SPEED("eagle-speed", 70, 0, 120),
    POWER_SECONDS("power-seconds", 7, 1, 60),
    HUNT_SECONDS("hunt-seconds", 12, 0, 600),
    CIRCLE_SECONDS("circle-seconds", 4, 0, 600);

    final String key;
    final int defaultValue;
    final int least;
    final int most;

    LevelSetting(String key, int defaultValue, int least, int most) {
        this.key = key;
        this.defaultValue = defaultValue;
        this.least = least;
        this.most = most;
    }

    /** Checks the range. A speed must also divide the tick rate, so the bird reaches each tile's centre on a tick. */
    boolean allows(int amount) {
        return amount >= least && amount <= most && (this != SPEED || World.TICKS_A_SECOND % amount == 0);
    }

    String range() {
        return this == SPEED ? "2, 3, 5, 6, 10" : least + "-" + most;
    }
}
