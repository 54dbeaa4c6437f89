/** What all routes need: keys, request parsing, templates, caching and errors. Start with {@link PageRenderer}. */
package alley.app.web.http;
