/** The running server's shared services, sockets and background tasks. Start with {@link Site}. */
package alley.app.web.site;
