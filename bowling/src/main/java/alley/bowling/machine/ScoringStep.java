package alley.bowling.machine;

/**
 * The result of one ball in the scoring state machine.
 *
 * @param pins the pins that the ball counts for, which is a full rack for a no-tap strike
 * @param earned the points added to the game, including bonuses for earlier frames
 * @param bonusBalls how many later balls count toward this ball's frame
 * @param shot the ball's five-pin letter, or an empty string
 * @param mark how the ball is written, unless it was a foul
 */
public record ScoringStep(
        ScoringPosition next, BallOutcome kind, int pins, int earned, int bonusBalls, String shot, String mark) {
    /** Whether a ball is marked as a strike, a spare or a count of pins. */
    public enum BallOutcome {
        STRIKE,
        SPARE,
        COUNT
    }
}
