/**
 * Tournaments: events bowled in squads, cuts, finals and prizes. Start with {@link Tournament} for the rules, then
 * {@link TournamentStandings}.
 */
package alley.competition.tournament;
