/** What every format shares. Start with {@link Competition}, the stored facts, and then {@link Results}. */
package alley.competition.core;
