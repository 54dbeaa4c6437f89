/** Keeps the SQLite database: transactions, upgrades, backups and restores. Read {@link Store} first. */
package alley.app.store;
