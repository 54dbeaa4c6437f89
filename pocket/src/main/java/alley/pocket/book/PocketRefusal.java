package alley.pocket.book;

import alley.bowling.Refusal;
import alley.scoresheet.Translations;

/** Thrown when the pocket refuses an action. It holds the key and arguments of the message for the bowler. */
public final class PocketRefusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String key;
    private final String[] facts;

    public PocketRefusal(String key, String... facts) {
        super(key);
        this.key = key;
        this.facts = facts.clone();
    }

    /** Returns the message for a {@link PocketRefusal} or a {@link Refusal}, and rethrows any other exception. */
    public static String explain(RuntimeException cause, Translations words) {
        if (cause instanceof PocketRefusal own) {
            return words.text(own.key, (Object[]) own.facts);
        }
        if (cause instanceof Refusal refusal) {
            return words.explain(refusal);
        }
        throw cause;
    }
}
