/** Renders the templates that the server and the pocket share, through {@link SharedTemplates}. */
package alley.scoresheet.html;
