package alley.competition.roster;

/** Identifies a bowler. Names are stored outside the competition. */
public record BowlerId(long value) implements Entrant {
    /** Stands for no bowler, as in a vacancy. */
    public static final BowlerId NOBODY = new BowlerId(0);

    public boolean isSomebody() {
        return value != 0;
    }
}
