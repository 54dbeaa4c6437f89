/** Renders the pocket's templates, through {@link PocketScreens}. */
package alley.pocket.html;
