/** Puts a competition's names, changes and warnings into words. Start with {@link Labels}. */
package alley.app.competitions.words;
