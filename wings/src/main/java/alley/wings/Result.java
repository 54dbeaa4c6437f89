package alley.wings;

import org.jspecify.annotations.Nullable;

/** What a game has come to. */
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

    /** Won, lost or still playing. */
    public Outcome outcome() {
        return outcome;
    }

    /** How many seeds the bird holds, which is none once it has lost. */
    public int seeds() {
        return seeds;
    }

    /** The points earned. */
    public int score() {
        return score;
    }

    /** How many bonuses eagles have paid. */
    public int bonuses() {
        return bonuses;
    }

    /** How long the game has lasted. */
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

    /** The outcome, seeds, score, bonuses and ticks, as a replay records them. */
    @Override
    public String toString() {
        return outcome.id() + " " + seeds + " " + score + " " + bonuses + " " + ticks;
    }
}
