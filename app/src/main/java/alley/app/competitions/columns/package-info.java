/** The columns of roster and scores files. Start with {@link RosterField}. */
package alley.app.competitions.columns;
