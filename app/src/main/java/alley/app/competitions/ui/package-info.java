/** The pages that all formats share. Read {@link CompetitionRoutes} first, and then {@link FormatPages}. */
package alley.app.competitions.ui;
