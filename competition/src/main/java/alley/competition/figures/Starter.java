package alley.competition.figures;

/** The average and handicap with which a bowler starts a night. */
public record Starter(Average average, int handicap) {}
