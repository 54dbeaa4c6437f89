/** The state machine that scores every rule set. Start with {@link ScoringPosition}. This package is not exported. */
package alley.bowling.machine;
