/** The pocket's games, and how they are edited, stored and exported. Start with {@link Line} and {@link Book}. */
package alley.pocket.book;
