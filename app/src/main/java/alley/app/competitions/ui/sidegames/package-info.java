/** The pages for entering and following side games. Read {@link SideGameRoutes} first. */
package alley.app.competitions.ui.sidegames;
