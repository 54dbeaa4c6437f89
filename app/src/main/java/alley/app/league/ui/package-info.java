/** A league's standings sheet, recaps and schedule. Read {@link alley.app.league.ui.LeaguePages} first. */
package alley.app.league.ui;
