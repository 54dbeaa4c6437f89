/**
 * The pages for entering and following side games. Read {@link alley.app.competitions.ui.sidegames.SideGameRoutes}
 * first.
 */
package alley.app.competitions.ui.sidegames;
