package alley.wings;

import org.jspecify.annotations.Nullable;

/** The outcome, score and length of a Wings Quest game so far. */
public final class Result {
    private final Outcome outcome;
    private final int seeds;
    private final int score;
    private final int bonuses;
    private final int ticks;

    Result(Outcome outcome, int seeds, int score, int bonuses, int ticks) {
        this.outcome = outcome;
        this.seeds = seeds;
        this.score = score;
        this.bonuses = bonuses;
        this.ticks = ticks;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** Returns how many seeds the bird holds, which is 0 once the bird has lost. */
    public int seeds() {
        return seeds;
    }

    public int score() {
        return score;
    }

    /** Returns how many bonuses the bird has earned by flying over eagles. */
    public int bonuses() {
        return bonuses;
    }

    /** Returns how many ticks the game has lasted. */
    public int ticks() {
        return ticks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result && other.toString().equals(toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Returns the outcome, seeds, score, bonuses and ticks, separated by spaces. */
    @Override
    public String toString() {
        return outcome.id() + " " + seeds + " " + score + " " + bonuses + " " + ticks;
    }
}
