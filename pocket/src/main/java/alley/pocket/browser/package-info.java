/** The bridge between the pocket's Java code and its JavaScript. Start with {@link Session}. */
package alley.pocket.browser;
