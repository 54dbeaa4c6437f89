package alley.competition.roster;

/** A bowler or a team that can take a place in the standings. */
public sealed interface Entrant permits BowlerId, TeamId {}
