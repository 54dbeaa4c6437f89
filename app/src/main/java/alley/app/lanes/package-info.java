/** Runs live scoring: starts and changes matches, and tracks which lanes are in use. Read {@link Lanes} first. */
package alley.app.lanes;
