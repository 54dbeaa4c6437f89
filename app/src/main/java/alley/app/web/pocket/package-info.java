/** Builds and serves the pocket, the phone app that scores offline. Start with {@link PocketFiles}. */
package alley.app.web.pocket;
