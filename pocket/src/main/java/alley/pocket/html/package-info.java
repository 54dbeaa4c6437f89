/** Renders the pocket's templates, through {@link Screens}. */
package alley.pocket.html;
