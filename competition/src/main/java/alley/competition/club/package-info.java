/**
 * Clubs, whose members are ranked night by night against their base averages. Start with {@link Club} for the rules,
 * then {@link NightResult}.
 */
package alley.competition.club;
