package alley.competition.roster;

/** A bowler, whose name is kept elsewhere. */
public record BowlerId(long value) implements Entrant {
    /** Who is in a vacant place. */
    public static final BowlerId NOBODY = new BowlerId(0);

    public boolean isSomebody() {
        return value != 0;
    }
}
