package alley.bowling.machine;

/**
 * What one ball did.
 *
 * @param pins what it counts for, which is a full rack for a no-tap strike
 * @param earned what it added to the game, with the bonuses it paid to earlier frames
 * @param bonusBalls how many later balls its frame now waits for
 * @param shot the letter that five-pin has for it, or empty
 * @param mark how it is written, unless it was a foul
 */
public record Step(Position next, Kind kind, int pins, int earned, int bonusBalls, String shot, String mark) {
    /** How the ball is marked. */
    public enum Kind {
        STRIKE,
        SPARE,
        COUNT
    }
}
