/**
 * Clubs, whose members are ranked night by night against their base averages. Start with {@link Club} for the rules,
 * then {@link NightResult}. Awards and fines are in {@link AwardOrFine}.
 */
package alley.competition.club;
