/** The web pages of the arcade game Wings, served by {@link WingsRoutes}. */
package alley.app.web.arcade;
