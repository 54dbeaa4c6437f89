/** Who is in a competition, in which team, and from when. Start with {@link Member}. */
package alley.competition.roster;
