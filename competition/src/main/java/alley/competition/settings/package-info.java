/** The declarations and values of a competition's rules. Start with {@link Setting}. */
package alley.competition.settings;
