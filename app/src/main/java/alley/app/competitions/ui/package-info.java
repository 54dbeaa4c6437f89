/**
 * The pages that all formats share. Read {@link alley.app.competitions.ui.CompetitionRoutes} first, and then {@link
 * alley.app.competitions.ui.FormatPages}.
 */
package alley.app.competitions.ui;
