/** The treasurer's pages: the ledger, statements and payouts. Read {@link MoneyRoutes} first. */
package alley.app.competitions.ui.money;
