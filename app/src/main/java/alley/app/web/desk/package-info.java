/** The lobby and the host's Desk: lanes, starting games, set-up and backups. Start with {@link DeskRoutes}. */
package alley.app.web.desk;
