package alley.wings;

/** The four rules of Wings Quest, in which a bird collects seeds and keeps clear of eagles. */
public final class WingsQuest {
    private WingsQuest() {}

    /** Whether the bird earns a bonus: a power-up lifts it over the eagle that it touches. */
    public static boolean bonusPoints(boolean powerUpActive, boolean touchingEagle) {
        return powerUpActive && touchingEagle;
    }

    /** Whether the bird earns points: it picks up a power-up or a seed. */
    public static boolean score(boolean touchingPowerUp, boolean touchingSeed) {
        return touchingPowerUp || touchingSeed;
    }

    /** Whether the bird loses: it touches an eagle without a power-up. */
    public static boolean lose(boolean powerUpActive, boolean touchingEagle) {
        return touchingEagle && !powerUpActive;
    }

    /** Whether the bird wins: it has every seed and has not lost. */
    public static boolean win(boolean hasPickedUpAllSeeds, boolean powerUpActive, boolean touchingEagle) {
        return hasPickedUpAllSeeds && !lose(powerUpActive, touchingEagle);
    }
}
