/** Parses, checks and displays the rules of any format. Start with {@link FormatDefinition}. */
package alley.app.competitions.rules;
