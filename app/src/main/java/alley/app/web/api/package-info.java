/** The JSON API for other programs. Start with {@link Api}. */
package alley.app.web.api;
