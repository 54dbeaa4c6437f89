/** The web server, with a subpackage for each group of pages. Start with {@link Server}, which adds all routes. */
package alley.app.web;
