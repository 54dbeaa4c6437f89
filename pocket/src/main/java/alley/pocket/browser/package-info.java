/** The bridge between the pocket's Java code and its JavaScript. Start with {@link PocketJsApi}. */
package alley.pocket.browser;
