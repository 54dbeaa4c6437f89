/** Parses, checks and displays the rules of any format. Start with {@link FormatRules}. */
package alley.app.competitions.rules;
