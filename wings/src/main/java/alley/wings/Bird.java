package alley.wings;

/**
 * The player's bird.
 *
 * @param queuedTurn a turn that was pressed before the bird could make it
 * @param queuedTicks for how many more ticks the queued turn is remembered
 */
record Bird(Flier flier, Input queuedTurn, int queuedTicks) {
    static final int REMEMBERED_TICKS = 9;

    Bird step(Input input, Level level) {
        boolean pressed = input != Input.NONE;
        Input turn = pressed || queuedTicks <= 0 ? input : queuedTurn;
        boolean turns = flier.isCentred() ? flier.canLeave(turn, level) : turn.isOpposite(flier.heading());
        Flier facing = turns ? flier.facing(turn) : flier;
        boolean blocked = facing.isCentred() && !facing.canLeave(facing.heading(), level);
        int ticksLeft = pressed ? REMEMBERED_TICKS : Math.max(0, queuedTicks - 1);
        return new Bird(blocked ? facing : facing.flown(level.birdStep()), turn, turns ? 0 : ticksLeft);
    }
}
