/** A league's standings sheet, recaps and schedule. Read {@link LeaguePages} first. */
package alley.app.league.ui;
