/** Reads and writes games as bowlers type them. Start with {@link Marks}, or {@link ScoreLine} for a whole line. */
package alley.bowling.notation;
