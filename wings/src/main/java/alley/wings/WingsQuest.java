package alley.wings;

/** The four rules of Wings Quest, in which a bird collects seeds and keeps clear of eagles. */
public final class WingsQuest {
    private WingsQuest() {}

    /** Returns whether the bird earns a bonus, which it does by touching an eagle during a power-up. */
    public static boolean bonusPoints(boolean powerUpActive, boolean touchingEagle) {
        return powerUpActive && touchingEagle;
    }

    /** Returns whether the bird earns points, which it does by picking up a power-up or a seed. */
    public static boolean score(boolean touchingPowerUp, boolean touchingSeed) {
        return touchingPowerUp || touchingSeed;
    }

    /** Returns whether the bird loses, which it does by touching an eagle without a power-up. */
    public static boolean lose(boolean powerUpActive, boolean touchingEagle) {
        return touchingEagle && !powerUpActive;
    }

    /** Returns whether the bird wins, which it does by picking up every seed without losing. */
    public static boolean win(boolean hasPickedUpAllSeeds, boolean powerUpActive, boolean touchingEagle) {
        return hasPickedUpAllSeeds && !lose(powerUpActive, touchingEagle);
    }
}
