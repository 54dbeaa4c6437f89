/** Handles user-facing text: translated messages, errors and names. Read {@link Message} first. */
package alley.app.text;
