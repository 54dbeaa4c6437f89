/** What all routes need: keys, request parsing, templates, caching and errors. Start with {@link Pages}. */
package alley.app.web.http;
