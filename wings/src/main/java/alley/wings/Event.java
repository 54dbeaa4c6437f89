package alley.wings;

/** Something that happened in a tick. Later releases may add events. */
public enum Event {
    SEED,
    POWER_UP,
    /** The power-up is about to end. */
    POWER_WARNING,
    POWER_ENDED,
    /** An eagle paid its bonus. */
    BONUS,
    WON,
    LOST
}
