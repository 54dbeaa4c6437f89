/** The league format: its rules, schedule and score import. Start with {@link LeagueModule}. */
package alley.app.league;
