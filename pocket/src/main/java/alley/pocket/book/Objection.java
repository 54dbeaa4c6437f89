package alley.pocket.book;

import alley.bowling.Refusal;
import alley.scoresheet.Words;

/** Thrown when the pocket refuses an action. It holds the key and arguments of the message for the bowler. */
public final class Objection extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String key;
    private final String[] facts;

    public Objection(String key, String... facts) {
        super(key);
        this.key = key;
        this.facts = facts.clone();
    }

    /** Returns the message for an {@link Objection} or a {@link Refusal}, and rethrows any other exception. */
    public static String explain(RuntimeException cause, Words words) {
        if (cause instanceof Objection objection) {
            return words.text(objection.key, (Object[]) objection.facts);
        }
        if (cause instanceof Refusal refusal) {
            return words.explain(refusal);
        }
        throw cause;
    }
}
