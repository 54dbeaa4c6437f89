/** The rules of bowling, as immutable values. Start with {@link Game} for scoring, and {@link Match} for turns. */
package alley.bowling;
