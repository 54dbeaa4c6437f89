/** Queries and edits bowlers' records: games, statistics, odds and merges. Read {@link Records} first. */
package alley.app.records;
