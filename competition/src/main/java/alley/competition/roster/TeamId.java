package alley.competition.roster;

/** Identifies a team within one competition. */
public record TeamId(int value) implements Entrant {
    /** The team of a substitute or of a club's member, and the opponent in a bye. */
    public static final TeamId NONE = new TeamId(0);

    public boolean isTeam() {
        return value != 0;
    }
}
