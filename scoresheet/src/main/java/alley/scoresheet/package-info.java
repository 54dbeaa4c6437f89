/**
 * Turns a match into the score sheet, keypad and sentences that the server and the pocket both show. TeaVM compiles
 * this module for the browser, so it keeps to a small part of the JDK. Start with {@link ScoreSheetView}.
 */
package alley.scoresheet;
