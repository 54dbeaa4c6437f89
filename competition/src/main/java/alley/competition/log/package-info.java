/** A competition's history, from which its state is rebuilt and changes are undone. Start with {@link ChangeLog}. */
package alley.competition.log;
