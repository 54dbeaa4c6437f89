/** Migrates the leagues of database schema 4 to competition logs. Start with {@link Schema4Leagues}. */
package alley.app.competitions.upgrade;
