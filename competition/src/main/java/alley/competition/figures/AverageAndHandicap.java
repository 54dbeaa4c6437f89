package alley.competition.figures;

/** The average and handicap with which a bowler starts a session. */
public record AverageAndHandicap(Average average, int handicap) {}
