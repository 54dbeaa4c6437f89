/**
 * Stores each competition as a log of JSON changes, and keeps the bowlers' records in step with the log. Start with
 * {@link CompetitionLog}.
 */
package alley.app.competitions.log;
