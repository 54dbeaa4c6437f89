/** Renders the templates that the server and the pocket share, through {@link Html}. */
package alley.scoresheet.html;
