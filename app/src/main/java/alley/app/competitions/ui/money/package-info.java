/**
 * The treasurer's pages: the ledger, statements and payouts. Read {@link alley.app.competitions.ui.money.MoneyRoutes}
 * first.
 */
package alley.app.competitions.ui.money;
