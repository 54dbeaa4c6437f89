package alley.bowling.machine;

/**
 * All that differs between rule sets.
 *
 * @param strikePins the fewest pins that make a strike with a rack's first ball
 * @param currentFrame whether a frame is scored at once, with no bonus from later balls
 */
public record Variant(int ballsPerFrame, int strikePins, boolean currentFrame) {}
