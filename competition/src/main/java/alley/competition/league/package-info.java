/**
 * Team leagues: weekly matches, points, schedules and standings. Start with {@link League} for the rules, then
 * {@link LeagueStandings}.
 */
package alley.competition.league;
