/** A club's result sheet and the steps of a club night. Read {@link ClubPages} first. */
package alley.app.club.ui;
