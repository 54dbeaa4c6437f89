/** The treasurer's ledger, fees and prizes, in minor units such as cents. Start with {@link LedgerLine}. */
package alley.competition.money;
