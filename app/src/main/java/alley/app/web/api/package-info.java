/** The JSON API for other programs. Start with {@link MatchesApi}. */
package alley.app.web.api;
