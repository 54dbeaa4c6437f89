/** The pocket, an offline score book that TeaVM compiles for a phone's browser. Start with {@link Pocket}. */
package alley.pocket;
