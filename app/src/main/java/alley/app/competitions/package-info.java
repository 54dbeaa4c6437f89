/**
 * Opens and changes competitions of any format. Start with {@link Competitions}: a {@link HostAction} edits a
 * {@link CompetitionDraft}, and {@link ActionRunner} checks and stores the result.
 */
package alley.app.competitions;
