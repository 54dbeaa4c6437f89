/**
 * The treasurer's ledger, fees and prizes, in minor units such as cents. Start with {@link LedgerLine}. What each
 * bowler is charged is computed by {@code Billing}, in the package {@code core}.
 */
package alley.competition.money;
