package alley.wings;

/**
 * The player's bird.
 *
 * @param wish a turn that was pressed before it could be made
 * @param patience how many more ticks that turn is remembered
 */
record Bird(Flier flier, Input wish, int patience) {
    static final int REMEMBERED_TICKS = 9;

    Bird step(Input input, Level level) {
        Input turn = input != Input.NONE ? input : patience > 0 ? wish : Input.NONE;
        boolean turns = flier.isCentred() ? flier.canLeave(turn, level) : turn.isOpposite(flier.heading());
        Flier facing = turns ? flier.facing(turn) : flier;
        boolean blocked = facing.isCentred() && !facing.canLeave(facing.heading(), level);
        return new Bird(
                blocked ? facing : facing.flown(level.birdStep()),
                turn,
                turns ? 0 : input != Input.NONE ? REMEMBERED_TICKS : Math.max(0, patience - 1));
    }
}
