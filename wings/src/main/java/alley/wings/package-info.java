/** Wings Quest, a game in which a bird collects seeds and avoids eagles. Start with {@link World}, its engine. */
package alley.wings;
