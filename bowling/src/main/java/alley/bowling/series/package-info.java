/** The games of one evening on a lane, and the changes that a scorer makes to them. Start with {@link Series}. */
package alley.bowling.series;
