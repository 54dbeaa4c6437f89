package alley.competition.roster;

/** Whoever can take a place in a table. */
public sealed interface Entrant permits BowlerId, TeamId {}
