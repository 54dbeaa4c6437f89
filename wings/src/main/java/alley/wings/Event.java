package alley.wings;

/** Something that happened in a tick. Later releases may add events. */
public enum Event {
    SEED,
    POWER_UP,
    /** The power-up is about to end. */
    POWER_WARNING,
    POWER_ENDED,
    /** The bird earned a bonus by flying over an eagle. */
    BONUS,
    WON,
    LOST
}
