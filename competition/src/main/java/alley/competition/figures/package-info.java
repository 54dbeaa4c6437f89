/** Averages, handicaps, high scores and places. Start with {@link BowlerSeason} and {@link AverageRules}. */
package alley.competition.figures;
