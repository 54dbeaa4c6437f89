/** A club's result sheet and the steps of a club night. Read {@link alley.app.club.ui.ClubPages} first. */
package alley.app.club.ui;
